//! Commands that show a game and change nothing.

use super::session::{Session, Step, refuse};
use crate::model::*;
use crate::rules::{Illegal, NotLegal, Square};

impl Session<'_, '_> {
    pub fn board(&self, target: Target) -> Step<Event> {
        let game = self.game_to_look_at(target)?;
        Ok(Event::Board {
            viewer: game.side_of(self.me.id),
            game,
        })
    }

    pub fn moves(&self, target: Target, typed: Option<&str>) -> Step<Event> {
        let named = |game: &GameRecord| {
            Ok::<_, NotLegal>(
                game.replay()?
                    .diagram()
                    .square_named(typed.unwrap_or_default()),
            )
        };
        let found = self.game_to_look_at(target);
        let square = found.as_ref().ok().map(named).transpose()?.flatten();
        let game = match typed
            .filter(|_| square.is_none())
            .map(|typed| (typed, typed.parse()))
        {
            None => found?,
            // Where squares have no numbers, a number is a game's.
            Some((_, Ok(id))) if target.id.is_none() => self.game_by_id(GameId(id))?,
            Some((typed, _)) => {
                return found.and(refuse(Refusal::BadSquare {
                    typed: typed.to_owned(),
                }));
            }
        };
        if !game.is_running() {
            return refuse(Refusal::GameOver { id: game.id });
        }
        check_square(&game, square)?;
        Ok(Event::Moves { game, square })
    }

    pub fn pick(&self, target: Target, square: Option<Square>) -> Step<Event> {
        let game = self.game_on_my_turn(target)?;
        check_square(&game, square)?;
        Ok(Event::Picker { game, square })
    }

    pub fn preview(&self, target: Target, notation: &str) -> Step<Event> {
        let game = self.game_on_my_turn(target)?;
        let notation = game.replay()?.read(notation)?.notation;
        Ok(Event::Preview { game, notation })
    }

    pub fn games(&self) -> Step<Event> {
        let me = self.me.id;
        let mut listings: Vec<Listing> = self
            .tx
            .running_games_of(me)?
            .iter()
            .map(|game| game.listing(me))
            .collect();
        listings.extend(
            self.tx
                .challenges_of(me)?
                .iter()
                .map(|challenge| challenge.listing(me)),
        );
        let open = self
            .challenges_here()?
            .into_iter()
            .filter(|challenge| challenge.guest.is_none() && challenge.host.id != me);
        listings.extend(open.map(|challenge| challenge.listing(me)));
        listings.sort_by_key(|listing| (listing.state, listing.id));
        let all = listings.len();
        listings.retain(|listing| {
            !self.is_overheard() || listing.place.same_channel(&self.request.place)
        });
        Ok(Event::Games {
            withheld: all - listings.len(),
            listings,
        })
    }
}

/// Refuses a square that no legal move starts from or, for a drop, lands on.
fn check_square(game: &GameRecord, square: Option<Square>) -> Step<()> {
    let Some(square) = square else { return Ok(()) };
    let board = game.replay()?;
    if board
        .moves()
        .iter()
        .any(|info| info.from.or(info.target()) == Some(square))
    {
        return Ok(());
    }
    Err(board
        .read(&square.to_string())
        .err()
        .unwrap_or(Illegal::Immobile {
            square: board.diagram().name(square),
        })
        .into())
}
