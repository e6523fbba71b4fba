//! Commands that show a game and change nothing.

use crate::club::requests::{Session, Step, refuse};
use crate::model::*;
use crate::rules::{DropGroup, Illegal, Square};

impl Session<'_, '_> {
    pub fn board(&self, target: Target) -> Step<Event> {
        let game = self.game_to_look_at(target)?;
        let viewer = game.side_of(self.me.id).or(game.crowd_side());
        Ok(Event::Board { game, viewer })
    }

    pub fn moves(&self, target: Target, typed: Option<&str>) -> Step<Event> {
        let (game, square) = match typed {
            Some(typed) => self.game_and_square(target, typed)?,
            None => (self.game_to_look_at(target)?, None),
        };
        if !game.is_running() {
            return refuse(Refusal::GameOver { id: game.id });
        }
        check_square(&game, square)?;
        Ok(Event::Moves { game, square })
    }

    /// Reads what was typed as a square of the game or, failing that, as the number of a game.
    fn game_and_square(&self, target: Target, typed: &str) -> Step<(GameRecord, Option<Square>)> {
        let no_square = match self.game_to_look_at(target) {
            Ok(game) => match game.replay()?.diagram().square_named(typed) {
                Some(square) => return Ok((game, Some(square))),
                None => refuse(Refusal::BadSquare {
                    typed: typed.to_owned(),
                }),
            },
            Err(no_game) => Err(no_game),
        };
        match typed.parse() {
            Ok(number) if target.id.is_none() => Ok((self.game_by_id(GameId(number))?, None)),
            _ => no_square,
        }
    }

    pub fn pick(&self, target: Target, square: Option<Square>) -> Step<Event> {
        let game = self.game_on_my_turn(target)?;
        check_square(&game, square)?;
        Ok(Event::Picker { game, square })
    }

    pub fn pick_drop(&self, target: Target, group: DropGroup) -> Step<Event> {
        let game = self.game_on_my_turn(target)?;
        Ok(Event::DropPicker { game, group })
    }

    pub fn preview(&self, target: Target, notation: &str) -> Step<Event> {
        let game = self.game_on_my_turn(target)?;
        let notation = game.replay()?.read(notation)?.notation;
        Ok(Event::Preview { game, notation })
    }

    pub fn games(&self) -> Step<Event> {
        let mut listings = self.own_listings()?;
        let in_all = listings.len();
        if self.here().is_overheard() {
            listings.retain(|listing| listing.place.same_channel(self.here()));
        }
        self.link_boards(&mut listings)?;
        let withheld = in_all - listings.len();
        Ok(Event::Games { listings, withheld })
    }

    /// The running games that can be watched from here: one person's, or everyone's.
    pub fn watch(&self, whose: Option<Person>) -> Step<Event> {
        let player = whose
            .as_ref()
            .map(|person| self.player(person))
            .transpose()?;
        let player = player.map(|player| player.id);
        let mut games = self
            .tx
            .running_games_in(self.community, &self.here().channel, player)?;
        games.retain(|game| self.may_see_game(game) && !game.is_private_practice());
        let mut listings = Vec::from_iter(games.iter().map(|game| self.listing_of(game)));
        self.link_boards(&mut listings)?;
        Ok(Event::GamesToWatch { whose, listings })
    }

    pub fn listing_of(&self, game: &GameRecord) -> Listing {
        game.listing(self.me.id, self.here())
    }

    /// Without buttons, a link is the way to a board.
    fn link_boards(&self, listings: &mut [Listing]) -> Step<()> {
        if !self.platform().has_buttons() {
            for listing in listings {
                listing.post = self.tx.live_post(listing.id, &listing.place)?;
            }
        }
        Ok(())
    }

    /// The player's running games and challenges, and the challenges here that they could accept.
    pub fn own_listings(&self) -> Step<Vec<Listing>> {
        let me = self.me.id;
        let mut challenges = self.challenges_here()?;
        challenges.retain(|challenge| challenge.is_open_to(me));
        challenges.extend(self.tx.challenges_of(me)?);
        let games = self.tx.running_games_of(me)?;

        let mut listings: Vec<Listing> = games.iter().map(|game| self.listing_of(game)).collect();
        listings.extend(challenges.iter().map(|challenge| challenge.listing(me)));
        listings.sort_by_key(|listing| (listing.state, listing.id));
        Ok(listings)
    }
}

/// Refuses a square that no legal move starts from or, for a drop, lands on.
fn check_square(game: &GameRecord, square: Option<Square>) -> Step<()> {
    let Some(square) = square else { return Ok(()) };
    let board = game.replay()?;
    let moves = board.moves();
    if moves
        .iter()
        .any(|legal| legal.from().or(legal.target()) == Some(square))
    {
        return Ok(());
    }
    // Read as a move, the square is refused by the rule that stops its piece.
    board.read(&square.to_string())?;
    let square = board.diagram().name(square);
    Err(Illegal::Immobile { square }.into())
}
