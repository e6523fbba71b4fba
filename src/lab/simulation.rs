//! The whole club under seeded chaos: random players and commands, double taps, clock jumps, failed deliveries and
//! restarts. A ledger that is kept apart from the club checks it. The same seed always goes the same way.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};

use crate::club::Club;
use crate::command::{Directory, Tap, parse_line};
use crate::model::*;
use crate::rules::Kind;
use crate::store::Store;

const PLATFORMS: [Platform; 2] = [Platform::Discord, Platform::Matrix];
const PLAYERS: u32 = 60;

/// A fault to plant, to show that the checks can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Bug {
    /// Requests come without their keys.
    NoRequestKeys,
    /// Each attempt at a delivery has a new key.
    NoDeliveryKeys,
    /// A failed delivery is not tried again.
    NoRetry,
    /// An acknowledged move is lost.
    LostCommit,
    /// A rating is changed behind the games' back.
    StrayRating,
}

struct Anyone;

impl Directory for Anyone {
    fn person(&self, name: &str) -> Result<Person, Refusal> {
        Ok(Person::new(name.trim_start_matches('@'), ""))
    }
}

/// A game, its turn, and whether it is over.
type Turn = (GameId, u32, bool);

pub struct World {
    club: Club,
    now: Timestamp,
    rng: Rng,
    bug: Option<Bug>,
    requests: u64,
    /// What players were told has been played.
    acknowledged: BTreeMap<GameId, Vec<String>>,
    running: Vec<GameId>,
    /// For each game: the turns that the club has made, and those that the platform has shown.
    turns: BTreeMap<GameId, [Vec<Turn>; 2]>,
    delivery_keys: HashSet<String>,
    waiting: BTreeSet<(usize, String)>,
    newest_errand: [i64; 2],
}

type Checked<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn require(holds: bool, what: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(what().into()) }
}

fn turn_in(event: &Event) -> Option<Turn> {
    if let Event::Turn { game, .. } = event {
        Some((game.id, game.turn, !game.is_running()))
    } else {
        None
    }
}

impl World {
    pub fn new(seed: u64, bug: Option<Bug>) -> World {
        World {
            club: Club::new(Store::in_memory(), Default::default()),
            now: Timestamp::constant(1_798_761_600, 0),
            rng: Rng::with_seed(seed),
            bug,
            requests: 0,
            acknowledged: BTreeMap::new(),
            running: Vec::new(),
            turns: BTreeMap::new(),
            delivery_keys: HashSet::new(),
            waiting: BTreeSet::new(),
            newest_errand: [0; 2],
        }
    }

    #[cfg(feature = "lab")]
    pub fn store(&mut self) -> &mut Store {
        self.club.store()
    }

    pub fn run(&mut self, steps: u64) -> Checked {
        (0..steps).try_for_each(|step| {
            self.step()
                .map_err(|why| format!("at step {step}: {why}").into())
        })
    }

    /// Lets everything be delivered, checks the whole ledger, and says what there was.
    pub fn settle(&mut self) -> Checked<String> {
        self.finish_rebuilds()?;
        while self.deliver(false)? {}
        for (id, [made, shown]) in &self.turns {
            require(made == shown, || {
                format!("game {id} showed {} turns of {}", shown.len(), made.len())
            })?;
        }
        for (id, moves) in self.acknowledged.clone() {
            require(self.game(id)?.moves == moves, || {
                format!("game {id} is not as its players were told")
            })?;
        }
        let stored = self.club.store().ratings();
        for (platform, community) in PLATFORMS
            .into_iter()
            .flat_map(|platform| (0..3).map(move |community| (platform, community)))
        {
            self.say(place(platform, community, 0), "moderator", "admin rebuild")?;
        }
        self.finish_rebuilds()?;
        require(stored == self.club.store().ratings(), || {
            "the ratings differ from a rebuild".to_owned()
        })?;
        let (moves, turns) = (
            self.acknowledged.values().flatten().count(),
            self.turns
                .values()
                .map(|[made, _]| made.len())
                .sum::<usize>(),
        );
        Ok(format!(
            "{} games, {moves} moves, {turns} turns shown, {} rating rows",
            self.acknowledged.len(),
            stored.len()
        ))
    }

    fn finish_rebuilds(&mut self) -> Checked {
        for platform in PLATFORMS {
            while self.club.continue_rebuild(platform, self.now)?.is_some() {}
        }
        Ok(())
    }

    fn game(&mut self, id: GameId) -> Checked<GameRecord> {
        Ok(self
            .club
            .store()
            .read(|tx| tx.game(id))?
            .ok_or("a game is gone")?)
    }

    fn step(&mut self) -> Checked {
        let platform = PLATFORMS[self.rng.usize(..2)];
        match self.rng.u16(..1000) {
            0..25 => self.start_game(platform),
            25..35 => {
                let lines = [
                    "vacation 2d",
                    "vacation",
                    "settings quiet:22-8 tz:Warsaw",
                    "games",
                    "accept",
                    "nonsense",
                    "cancel",
                ];
                let line = if self.rng.u8(..50) == 0 {
                    "forget-me yes"
                } else {
                    lines[self.rng.usize(..lines.len())]
                };
                let (place, speaker) = (
                    place(platform, self.rng.u8(..3), 0),
                    format!("p{}", self.rng.u32(..PLAYERS)),
                );
                self.say(place, &speaker, line)
            }
            35..45 => {
                // Now and then the clock is set back.
                self.now += SignedDuration::from_mins(self.rng.i64(-20..300));
                self.club.continue_rebuild(platform, self.now)?;
                let news = self.club.tick(platform, self.now)?;
                self.note(&news)
            }
            45 => {
                let store = std::mem::replace(self.club.store(), Store::in_memory());
                (self.club, self.newest_errand) = (Club::new(store, Default::default()), [0; 2]);
                self.waiting.clear();
                self.now += SignedDuration::from_mins(self.rng.i64(0..600));
                Ok(())
            }
            46..360 => self.act_in_a_game(),
            // One at a time falls behind the players, until messages are so old that the outbox gives them up.
            _ => (0..2).try_for_each(|_| self.deliver(true).map(drop)),
        }
    }

    fn start_game(&mut self, platform: Platform) -> Checked {
        let (place, host) = (
            place(platform, self.rng.u8(..3), self.rng.u8(..2)),
            self.rng.u32(..PLAYERS),
        );
        let (guest, kinds) = (
            (host + self.rng.u32(1..4)) % PLAYERS,
            Kind::all().collect::<Vec<_>>(),
        );
        let (game, pace) = (
            kinds[self.rng.usize(..kinds.len())].id(),
            ["10m", "12h", "3d", "14d"][self.rng.usize(..4)],
        );
        if self.rng.u8(..10) == 0 {
            return self.say(
                place,
                &format!("p{host}"),
                &format!("practice {game} 1 random"),
            );
        }
        self.say(
            place.clone(),
            &format!("p{host}"),
            &format!("challenge {game} @p{guest} {pace}"),
        )?;
        if self.rng.u8(..10) > 0 {
            self.say(place, &format!("p{guest}"), "accept")
        } else {
            Ok(())
        }
    }

    fn act_in_a_game(&mut self) -> Checked {
        // Players favour the latest games, so that some are played to their end.
        let Some(&id) = self
            .rng
            .choice(&self.running[self.running.len().saturating_sub(12)..])
        else {
            return Ok(());
        };
        let game = self.game(id)?;
        let mut board = game.replay()?;
        let notation = self
            .rng
            .choice(board.moves())
            .ok_or("a running game has no move")?
            .notation;
        if game.waits_for_computer() {
            let news = self.club.computer_moves(&game, &notation, self.now)?;
            // It does not move in a position that people are playing.
            if self.game(id)?.turn != game.turn {
                self.acknowledge(id, &notation)?;
            }
            return self.note(&news);
        }
        let [mover, other] =
            [game.to_move, !game.to_move].map(|side| game.players[side].person.user.clone());
        let (speaker, line) = match self.rng.u8(..100) {
            0 => (mover, "resign".to_owned()),
            1 => (
                "moderator".to_owned(),
                format!("admin void {}", self.rng.i64(1..=id.0)),
            ),
            _ if game.level.is_some() => (mover, format!("move {notation}")),
            2..8 => (
                if self.rng.bool() { mover } else { other },
                ["draw", "takeback", "decline", "accept"][self.rng.usize(..4)].to_owned(),
            ),
            8..12 => (other, format!("move {notation}")),
            12..16 => (mover, "move a1-a1".to_owned()),
            16..24 => {
                board.play(&notation)?;
                (
                    other,
                    format!(
                        "if {notation} then {}",
                        self.rng
                            .choice(board.moves())
                            .map(|info| info.notation)
                            .unwrap_or_default()
                    ),
                )
            }
            24..50 => {
                // Two taps are two requests, and the second is stale.
                let tap = Tap::Play(id, game.turn, notation).command();
                self.request(game.place.clone(), &mover, Ok(tap.clone()))?;
                return require(!self.request(game.place, &mover, Ok(tap))?, || {
                    "a second tap was played".to_owned()
                });
            }
            _ => (mover, format!("move {notation}")),
        };
        self.say(
            game.place,
            &speaker,
            &if line.starts_with("admin") {
                line
            } else {
                format!("{line} id:{id}")
            },
        )
    }

    fn say(&mut self, place: Place, speaker: &str, line: &str) -> Checked {
        self.request(place, speaker, parse_line(line, &Anyone))
            .map(drop)
    }

    /// Returns whether a move was played.
    fn request(
        &mut self,
        place: Place,
        speaker: &str,
        command: Result<Command, Refusal>,
    ) -> Checked<bool> {
        self.requests += 1;
        let key = (self.bug != Some(Bug::NoRequestKeys)).then(|| self.requests.to_string());
        let request = Request {
            key,
            manages: speaker == "moderator",
            ..Request::new(place, Person::new(speaker, ""), command)
        };
        let response = self
            .club
            .handle(&request, self.now)?
            .ok_or("a new request was taken for an old one")?;
        let has_moved = match (&response.reply.event, &request.command) {
            (Event::Done(Receipt::Moved { id, .. }), Ok(Command::Move { typed, .. })) => {
                self.acknowledge(*id, typed).map(|()| true)?
            }
            _ => false,
        };
        let told = response
            .news
            .iter()
            .filter_map(|notice| turn_in(&notice.event))
            .count();
        require(
            !has_moved || told == 1 || !response.reply_is_needed && told == 0,
            || format!("a move made {told} turns"),
        )?;
        self.note(&response.news)?;
        if self.rng.u8(..10) == 0 && !request.command.as_ref().is_ok_and(Command::only_looks) {
            require(self.club.handle(&request, self.now)?.is_none(), || {
                "a repeated request was handled again".to_owned()
            })?;
        }
        Ok(has_moved)
    }

    /// The store must now hold what it did, then this move, then only passes and the lines that players had settled.
    fn acknowledge(&mut self, id: GameId, notation: &str) -> Checked {
        let (stored, ledger) = (
            self.game(id)?.moves,
            self.acknowledged.entry(id).or_default(),
        );
        ledger.push(notation.to_owned());
        require(stored.starts_with(ledger), || {
            format!("game {id} lacks its move {notation}")
        })?;
        *ledger = stored;
        let keep = ledger.len() - 1;
        if self.bug == Some(Bug::LostCommit) && self.rng.u8(..100) == 0 {
            self.club.store().transact(|tx| tx.cut_moves(id, keep))?;
        }
        Ok(())
    }

    fn note(&mut self, news: &[Notice]) -> Checked {
        for notice in news {
            let Event::Turn { game, news } = &notice.event else {
                continue;
            };
            self.turns.entry(game.id).or_default()[0].extend(turn_in(&notice.event));
            let ledger = self.acknowledged.entry(game.id).or_default();
            match news {
                News::Started { .. } => self.running.push(game.id),
                News::TakenBack { plies } => ledger.truncate(ledger.len().saturating_sub(*plies)),
                _ => {}
            }
            require(*ledger == game.moves, || {
                format!(
                    "a turn of game {} shows other moves than were played",
                    game.id
                )
            })?;
            if !game.is_running() {
                self.running.retain(|id| *id != game.id);
            }
            if self.bug == Some(Bug::StrayRating) && !game.is_running() {
                let player = game.players[game.to_move].id;
                self.club.store().transact(|tx| {
                    match tx.rating(game.community, game.kind, player)? {
                        Some(old) => tx.save_rating(
                            game.community,
                            game.kind,
                            player,
                            &Rating {
                                value: old.value + 1.0,
                                ..old
                            },
                        ),
                        None => Ok(()),
                    }
                })?;
            }
        }
        Ok(())
    }

    /// Tries one errand of some lane. False if none waits.
    fn deliver(&mut self, may_fail: bool) -> Checked<bool> {
        for (index, platform) in PLATFORMS.into_iter().enumerate() {
            for (lane, errand) in self
                .club
                .queues_after(platform, self.newest_errand[index])?
            {
                self.newest_errand[index] = self.newest_errand[index].max(errand);
                self.waiting.insert((index, lane));
            }
        }
        let Some((index, lane)) = self.rng.choice(&self.waiting).cloned() else {
            return Ok(false);
        };
        let Some(queued) = self.club.next_job(PLATFORMS[index], &lane, self.now)? else {
            self.waiting.remove(&(index, lane));
            return Ok(true);
        };
        // It may fail on its way there, or its answer on the way back.
        let [arrives, is_answered] = [(); 2].map(|()| !may_fail || self.rng.u8(..12) > 0);
        let is_new = arrives
            && (self.delivery_keys.insert(queued.key.clone())
                || self.bug == Some(Bug::NoDeliveryKeys));
        if is_new && let Some(turn) = queued.job.event().and_then(turn_in) {
            let [made, shown] = self.turns.entry(turn.0).or_default();
            let (due, waited) = (
                made.get(shown.len()),
                self.now.duration_since(queued.created_at),
            );
            require(due == Some(&turn), || {
                format!("{turn:?} was shown, after {waited:#}, where {due:?} was due")
            })?;
            shown.push(turn);
        }
        if queued.job.place().is_direct() && !arrives {
            self.club.job_refused(&queued, self.now)?;
        } else if arrives && is_answered || self.bug == Some(Bug::NoRetry) {
            self.club
                .job_done(&queued, Some(&queued.id.to_string()), self.now)?;
        }
        Ok(true)
    }
}

fn place(platform: Platform, community: u8, channel: u8) -> Place {
    Place::new(
        platform,
        community.to_string(),
        format!("{community}.{channel}"),
    )
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    fn simulate(seed: u64, steps: u64, bug: Option<Bug>) -> Result<String, String> {
        let mut world = World::new(seed, bug);
        world
            .run(steps)
            .and_then(|()| world.settle())
            .map_err(|why| format!("seed {seed} {why}"))
    }

    #[test]
    fn the_invariants_hold_and_a_seed_replays() {
        (0..3).for_each(|seed| drop(simulate(seed, 5000, None).unwrap()));
        assert_eq!(simulate(9, 1000, None), simulate(9, 1000, None));
    }

    #[test]
    fn each_planted_bug_is_caught() {
        for &bug in Bug::value_variants() {
            assert!(simulate(0, 2000, Some(bug)).is_err(), "{bug:?}");
        }
    }
}
