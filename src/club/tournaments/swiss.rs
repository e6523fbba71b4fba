//! A Swiss round takes too long to pair on the thread that takes moves. It is worked out outside
//! the club, and handed in.

use jiff::Timestamp;

use crate::club::{Club, Error};
use crate::model::*;
use crate::pairing::{Results, Round, swiss};

/// All that is needed to pair a tournament's next round.
#[derive(Clone)]
pub struct UnpairedRound {
    pub tournament: Tournament,
    results: Results,
}

impl UnpairedRound {
    /// `None` if no two players are left who may meet.
    pub fn pair(&self) -> Option<Round> {
        let round = swiss::pair_next_round(&self.results, self.tournament.rounds?)?;
        (!round.pairs.is_empty()).then_some(round)
    }
}

impl Club {
    /// The rounds that wait to be paired: on the console, or else on every other platform.
    pub fn unpaired_rounds(&mut self, on_console: bool) -> Result<Vec<UnpairedRound>, Error> {
        Ok(self.store.read(|tx| {
            let mut rounds = Vec::new();
            for tournament in tx.unpaired_tournaments(on_console)? {
                if let Some(sheet) = tx.tournament_sheet(tournament.id)? {
                    let results = sheet.results();
                    rounds.push(UnpairedRound {
                        tournament,
                        results,
                    });
                }
            }
            Ok(rounds)
        })?)
    }

    /// Begins the round, or with none ends the tournament early. If anything has changed since it
    /// was `seen`, the round waits to be paired again.
    pub fn round_paired(
        &mut self,
        seen: &UnpairedRound,
        round: Option<&Round>,
        now: Timestamp,
    ) -> Result<Vec<Notice>, Error> {
        let begun = self.commit(seen.tournament.place.platform, now, |work| {
            let sheet = match work.tx.tournament_sheet(seen.tournament.id)? {
                Some(sheet) if sheet.tournament.is_unpaired && sheet.results() == seen.results => {
                    sheet
                }
                _ => return Ok(()),
            };
            Ok(match round {
                Some(round) => work.begin_swiss_round(sheet, round),
                None => work.finish_tournament(sheet),
            }?)
        })?;
        Ok(begun.news)
    }

    /// Pairs the rounds that wait on the club's own thread, for where nobody else is kept waiting.
    pub fn pair_rounds(&mut self, on_console: bool, now: Timestamp) -> Result<Vec<Notice>, Error> {
        let mut news = Vec::new();
        for unpaired in self.unpaired_rounds(on_console)? {
            news.extend(self.round_paired(&unpaired, unpaired.pair().as_ref(), now)?);
        }
        Ok(news)
    }
}
