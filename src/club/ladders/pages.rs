//! A page of a ladder, or the list of a community's ladders.

use super::games_on;
use crate::model::*;
use crate::rules::Kind;
use crate::store::{self, Tx};

const RUNGS_A_PAGE: usize = 12;

/// With no game, the list of ladders, unless there is only one.
pub fn look_up(
    tx: &Tx,
    viewpoint: Viewpoint,
    kind: Option<Kind>,
    number: Option<u32>,
) -> store::Result<Event> {
    let kind = match kind {
        Some(kind) => kind,
        None => match &summaries(tx, viewpoint.community)?[..] {
            [only] => only.kind,
            all => return Ok(Event::Ladders(all.to_vec())),
        },
    };
    page(tx, viewpoint, kind, number).map(Event::Ladder)
}

fn summaries(tx: &Tx, community: CommunityId) -> store::Result<Vec<LadderSummary>> {
    let mut summaries = Vec::new();
    for kind in Kind::all() {
        let ladder = Ladder { community, kind };
        if let Some(top) = tx.rungs(ladder, 1..=1)?.pop() {
            summaries.push(LadderSummary {
                kind,
                players: tx.ladder_length(ladder)?,
                leader: top.player.person,
            });
        }
    }
    Ok(summaries)
}

fn page(
    tx: &Tx,
    viewpoint: Viewpoint,
    kind: Kind,
    number: Option<u32>,
) -> store::Result<LadderPage> {
    let Viewpoint {
        community, asker, ..
    } = viewpoint;
    let ladder = Ladder { community, kind };
    let page_of = |rank: usize| rank.div_ceil(RUNGS_A_PAGE).max(1) as u32;
    let pages = page_of(tx.ladder_length(ladder)?);
    let own_page = tx.rung_of(ladder, asker)?.map(|rung| page_of(rung.rank));
    let number = number.or(own_page).unwrap_or(1).clamp(1, pages);

    let above = (number as usize - 1) * RUNGS_A_PAGE;
    let mut rows = Vec::new();
    for rung in tx.rungs(ladder, above + 1..=above + RUNGS_A_PAGE)? {
        let player = rung.player.id;
        rows.push(LadderRow {
            rating: tx
                .rating(community, kind, player)?
                .map(|rating| rating.value),
            games: games_on(tx, ladder, player)?.len(),
            rung,
        });
    }
    Ok(LadderPage {
        kind,
        number,
        pages,
        rows,
        asker,
        has_asker: own_page.is_some(),
    })
}
