//! Tournaments among the random players, and what must hold of them.

use super::players::PLAYERS;
use super::{COMMUNITIES, Checked, PLATFORMS, World, place};
use crate::model::*;
use crate::pairing::GameResult;
use crate::rules::Kind;

/// Players favour the latest tournaments, as they do the latest games.
const TOURNAMENTS_IN_PLAY: usize = 4;
/// Time enough for any tournament and its series to end, once nobody plays.
const MOST_WEEKS_TO_END: u32 = 100;
const TERMS: [&str; 6] = [
    "round-robin",
    "swiss",
    "swiss rounds:2",
    "swiss starts:1d repeat:weekly",
    "knockout",
    "knockout starts:10h",
];

impl World {
    pub(super) fn speak_of_tournaments(&mut self, platform: Platform) -> Checked {
        let all = &self.ledger.tournaments;
        let latest = &all[all.len().saturating_sub(TOURNAMENTS_IN_PLAY)..];
        let Some(tournament) = self.rng.choice(latest).cloned() else {
            return self.open_tournament(platform);
        };
        let Tournament { id, place, .. } = tournament;
        let player = self.some_entrant(id)?;
        let (speaker, action) = match self.rng.u8(..20) {
            0..3 => return self.open_tournament(platform),
            3 => ("moderator", "cancel".to_owned()),
            4 => ("moderator", format!("remove @{player}")),
            5..8 => (&*player, "leave".to_owned()),
            _ => ("moderator", "start".to_owned()),
        };
        self.say(place, speaker, &format!("tournament {action} id:{id}"))
    }

    fn some_entrant(&mut self, id: TournamentId) -> Checked<String> {
        let entrants = self.club.tournament_sheet(id)?.entrants;
        let entrant = self.rng.choice(entrants);
        Ok(entrant.map_or("p0".to_owned(), |entrant| entrant.player.person.user))
    }

    fn open_tournament(&mut self, platform: Platform) -> Checked {
        let place = place(platform, self.rng.u8(..COMMUNITIES), 0);
        let game = self.one_of(&Vec::from_iter(Kind::all())).id();
        let terms = self.one_of(&TERMS);
        let pace = self.one_of(&["12h", "3d"]);
        let creation = format!("tournament create {game} pace:{pace} {terms}");
        self.say(place.clone(), "moderator", &creation)?;

        let id = self.ledger.tournaments.len();
        for _ in 0..self.rng.u8(1..8) {
            let player = format!("p{}", self.rng.u32(..PLAYERS));
            self.say(place.clone(), &player, &format!("tournament join {id}"))?;
        }
        Ok(())
    }

    /// Takes one step of a tournament. A Swiss round is handed in a while after it was taken out,
    /// and now and then twice.
    pub(super) fn let_tournaments_run(&mut self, platform: Platform) -> Checked {
        let mut news = self.club.tick(platform, self.now)?;
        for seen in self.rounds_in_hand.clone() {
            news.extend(
                self.club
                    .round_paired(&seen, seen.pair().as_ref(), self.now)?,
            );
        }
        if !self.one_in(4) {
            let on_console = false;
            self.rounds_in_hand = self.club.unpaired_rounds(on_console)?;
        }
        self.note_news(&news)
    }

    /// With nobody playing any more, every tournament must come to its end.
    pub(super) fn wait_for_tournaments(&mut self) -> Checked {
        for _ in 0..MOST_WEEKS_TO_END {
            if self
                .sheets()?
                .iter()
                .all(|sheet| sheet.tournament.has_ended())
            {
                return Ok(());
            }
            self.now += days(7);
            for platform in PLATFORMS {
                self.let_tournaments_run(platform)?;
                while self
                    .club
                    .next_due(platform)?
                    .is_some_and(|due| due <= self.now)
                {
                    self.let_tournaments_run(platform)?;
                }
            }
            while self.deliver_reliably()? {}
        }
        Err("a tournament is stuck".into())
    }

    /// Each game's result must be the one that its tournament holds.
    pub(super) fn check_tournaments(&mut self) -> Checked {
        let mut sheets = self.sheets()?;
        sheets.retain(|sheet| sheet.tournament.state == TournamentState::Over);
        for sheet in &sheets {
            for paired in &sheet.games {
                let game = self.store().read(|tx| tx.game(paired.id))?;
                if !is_scored_rightly(sheet, paired, game.as_ref()) {
                    return Err(format!("the result of game {} is lost", paired.id).into());
                }
            }
        }
        Ok(())
    }

    fn sheets(&mut self) -> Checked<Vec<TournamentSheet>> {
        let tournaments = self.ledger.tournaments.iter();
        let sheets = tournaments.map(|tournament| self.club.tournament_sheet(tournament.id));
        Ok(sheets.collect::<Result<_, _>>()?)
    }
}

fn is_scored_rightly(
    sheet: &TournamentSheet,
    paired: &TournamentGame,
    game: Option<&GameRecord>,
) -> bool {
    let outcome = game.and_then(|game| game.outcome.as_ref());
    let verdict = outcome.map(|outcome| outcome.verdict);
    let has_withdrawn = |&seed| sheet.entrant(seed).withdrawal.is_some();
    match paired.pairing.result {
        None => false,
        Some(GameResult::Won(side)) => verdict.and_then(Verdict::winner) == Some(side),
        Some(GameResult::Drawn) => verdict == Some(Verdict::Draw),
        Some(GameResult::Forfeited { .. }) => paired.pairing.players.0.iter().any(has_withdrawn),
        Some(GameResult::Void) => {
            verdict == Some(Verdict::Cancelled) || outcome.is_some_and(|outcome| outcome.voided)
        }
    }
}
