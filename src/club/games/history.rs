//! Pages of finished games.

use crate::club::requests::{Session, Step};
use crate::model::*;
use crate::rules::Kind;
use crate::store::{self, Tx};

const GAMES_A_PAGE: usize = 10;

impl Session<'_, '_> {
    /// A history lists only the games that its reader could replay from here.
    pub fn history(&self, whose: Whose, kind: Option<Kind>, number: u32) -> Step<Event> {
        let me = self.me.id;
        let is_private = self.here().is_private();
        let player = match whose {
            Whose::Unsaid if is_private || self.tx.has_finished_game(self.community, me)? => {
                Some(me)
            }
            Whose::Unsaid | Whose::Everyone => None,
            Whose::Person(person) => Some(self.player(&person)?.id),
            Whose::Player(player) => Some(player),
        };
        let scope = if player != Some(me) {
            HistoryScope::SeenFrom(self.here().clone())
        } else if is_private {
            HistoryScope::Anywhere
        } else {
            HistoryScope::Community
        };
        let page = HistoryPage {
            player,
            kind,
            number,
        };
        Ok(Event::Report(Report::History(
            self.viewpoint(),
            page,
            scope,
        )))
    }
}

pub fn history(
    tx: &Tx,
    viewpoint: Viewpoint,
    mut page: HistoryPage,
    scope: &HistoryScope,
) -> store::Result<History> {
    let ids = tx.finished_games(viewpoint.community, &page, scope)?;
    let pages = ids.len().div_ceil(GAMES_A_PAGE).max(1) as u32;
    page.number = page.number.clamp(1, pages);
    let on_page = ids.chunks(GAMES_A_PAGE).nth(page.number as usize - 1);
    let mut games = Vec::new();
    for &id in on_page.unwrap_or_default() {
        games.extend(tx.readable_game(id)?);
    }
    let player = page.player.map(|id| tx.player(id, viewpoint.community));
    Ok(History {
        page,
        pages,
        player: player.transpose()?,
        games,
    })
}
