//! Each round as soon as the last has ended, in sections that are announced one by one.

use crate::club::UnitOfWork;
use crate::model::*;
use crate::pairing::{Bye, Pairing, Round, Seed, knockout, round_robin};
use crate::rules::{BySide, Side};
use crate::store;

/// More games in one thread would push each other's boards too far out of sight.
const LARGEST_SECTION: usize = 32;

impl UnitOfWork<'_> {
    /// Pairs whatever games are due. If none is, and none is being played, the tournament is over.
    pub(super) fn pair_or_finish(&mut self, mut sheet: TournamentSheet) -> store::Result<()> {
        let is_round_over = sheet.games.iter().all(TournamentGame::is_decided);
        let tournament = &mut sheet.tournament;
        let has_rounds_left = Some(tournament.round) < tournament.rounds;
        match tournament.format {
            TournamentFormat::Knockout => self.pair_knockout(sheet, is_round_over),
            _ if !is_round_over => Ok(()),
            _ if !has_rounds_left => self.finish_tournament(sheet),
            TournamentFormat::RoundRobin => self.pair_round_robin(sheet),
            TournamentFormat::Swiss => {
                tournament.is_unpaired = true;
                self.tx.save_tournament(tournament)
            }
        }
    }

    /// Each group is a section.
    fn pair_round_robin(&mut self, sheet: TournamentSheet) -> store::Result<()> {
        let entrants = sheet.entrants.len();
        let pairs = round_robin::pairs(entrants);
        let mut sections = Vec::new();
        for group in round_robin::groups(entrants) {
            let is_in_group = |pair: &&BySide<Seed>| group.contains(&pair[Side::White].0);
            sections.push(pairs.iter().filter(is_in_group).copied().collect());
        }
        self.begin_round(sheet, 1, sections)
    }

    fn pair_knockout(&mut self, sheet: TournamentSheet, is_round_over: bool) -> store::Result<()> {
        let due = knockout::games_due(&sheet.results());
        match due.first() {
            None if is_round_over => self.finish_tournament(sheet),
            None => Ok(()),
            Some(first) if first.round == sheet.tournament.round => self.add_replays(&sheet, &due),
            Some(first) => {
                let pairs = Vec::from_iter(due.iter().map(|pairing| pairing.players));
                self.begin_round(sheet, first.round, in_sections(&pairs))
            }
        }
    }

    /// A replay is played where the game before it was.
    fn add_replays(&self, sheet: &TournamentSheet, replays: &[Pairing]) -> store::Result<()> {
        for &replay in replays {
            let player = replay.players[Side::White];
            let has_player = |game: &&TournamentGame| game.pairing.players.0.contains(&player);
            if let Some(drawn) = sheet.games.iter().rfind(has_player) {
                self.tx
                    .add_pairing(sheet.tournament.id, drawn.section, replay)?;
            }
        }
        self.wake_tournament(&sheet.tournament)
    }

    pub(super) fn begin_swiss_round(
        &mut self,
        mut sheet: TournamentSheet,
        paired: &Round,
    ) -> store::Result<()> {
        let round = sheet.tournament.round + 1;
        if let Some(seed) = paired.bye {
            let bye = Bye { round, seed };
            self.tx.add_bye(sheet.tournament.id, bye)?;
            sheet.byes.push(bye);
        }
        self.begin_round(sheet, round, in_sections(&paired.pairs))
    }

    /// Writes the whole round down, and announces it. Its games are started afterwards.
    fn begin_round(
        &mut self,
        mut sheet: TournamentSheet,
        round: u32,
        sections: Vec<Vec<BySide<Seed>>>,
    ) -> store::Result<()> {
        let id = sheet.tournament.id;
        sheet.tournament.round = round;
        sheet.tournament.is_unpaired = false;
        self.tx.save_tournament(&sheet.tournament)?;
        for pairs in sections {
            let section = self.tx.add_section(id)?;
            for players in pairs {
                let pairing = Pairing {
                    round,
                    players,
                    result: None,
                };
                sheet.games.push(self.tx.add_pairing(id, section, pairing)?);
            }
        }
        self.announce_round(&sheet)
    }

    /// Announces each section of the present round that has a game still to start.
    pub(super) fn announce_round(&mut self, sheet: &TournamentSheet) -> store::Result<()> {
        let tournament = &sheet.tournament;
        let person = |seed| sheet.entrant(seed).player.person.clone();
        let mut games = sheet.games.clone();
        games.retain(|game| game.pairing.round == tournament.round);
        games.sort_by_key(|game| game.section.0);
        let sections = Vec::from_iter(games.chunk_by(|one, next| one.section == next.section));
        let mut bye = sheet.byes.iter().find(|bye| bye.round == tournament.round);

        for (index, games) in sections.iter().enumerate() {
            if games
                .iter()
                .all(|game| game.is_started || game.is_decided())
            {
                continue;
            }
            let news = SectionNews {
                section: games[0].section,
                letter: (sections.len() > 1).then(|| section_letter(index)),
                pairs: games
                    .iter()
                    .map(|game| BySide(game.pairing.players.0.map(person)))
                    .collect(),
                bye: bye.take().map(|bye| person(bye.seed)),
            };
            self.announce_section(tournament, news)?;
        }
        Ok(())
    }
}

/// As few sections as hold the games, evenly filled.
fn in_sections(pairs: &[BySide<Seed>]) -> Vec<Vec<BySide<Seed>>> {
    let sections = pairs.len().div_ceil(LARGEST_SECTION).max(1);
    let size = pairs.len().div_ceil(sections).max(1);
    pairs.chunks(size).map(<[_]>::to_vec).collect()
}
