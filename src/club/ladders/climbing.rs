//! What the end of a game does to its ladder.

use super::ladder_played_on;
use crate::club::UnitOfWork;
use crate::model::*;
use crate::rules::Side;
use crate::store;

pub fn game_ended(work: &mut UnitOfWork, game: &mut GameRecord) -> store::Result<()> {
    let (Some(ladder), Some(outcome)) = (ladder_played_on(game), &game.outcome) else {
        return Ok(());
    };
    if let Some(winner) = outcome.verdict.winner() {
        take_place(work, ladder, game, winner)?;
    }
    if let Some(late) = late_side(game, outcome)
        && let Some(player) = game.player(late)
        && work.tx.remove_rung(ladder, player.id)?
    {
        tell(work, game, late, LadderChange::Dropped);
    }
    Ok(())
}

/// The winner takes the loser's place, if that is higher. True if it was.
pub(super) fn take_place(
    work: &mut UnitOfWork,
    ladder: Ladder,
    game: &GameRecord,
    winner: Side,
) -> store::Result<bool> {
    let rung = |side| match game.player(side) {
        Some(player) => work.tx.rung_of(ladder, player.id),
        None => Ok(None),
    };
    match (rung(winner)?, rung(!winner)?) {
        (Some(from), Some(Rung { rank, .. })) if rank < from.rank => {
            work.tx.climb(ladder, from.rank, rank)?;
            tell(work, game, winner, LadderChange::Climbed { rank });
            Ok(true)
        }
        _ => Ok(false),
    }
}

/// The side whose time ran out, or who alone could not be reached for as long as a game waits.
fn late_side(game: &GameRecord, outcome: &Outcome) -> Option<Side> {
    match outcome.cause {
        Cause::Club(ClubCause::Timeout | ClubCause::TimeoutDraw) => Some(game.to_move),
        Cause::Club(ClubCause::Forfeit) => outcome.verdict.winner().map(|winner| !winner),
        Cause::Club(ClubCause::Stranded) => match game.sides_where(Seat::is_lost)[..] {
            [only] => Some(only),
            _ => None,
        },
        _ => None,
    }
}

fn tell(work: &mut UnitOfWork, game: &GameRecord, side: Side, change: LadderChange) {
    let seat = &game.seats[side];
    if let Some(player) = seat.player()
        && seat.takes_posts()
    {
        let news = Event::LadderChanged {
            kind: game.kind,
            player: player.clone(),
            change,
        };
        work.announce(&seat.place, news);
    }
}
