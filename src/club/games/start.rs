//! Starting a game. Challenges, practice and whatever else pairs two players all end here.

use crate::club::coaching::guarded_position;
use crate::club::{Error, UnitOfWork};
use crate::model::*;
use crate::rules::{BySide, Kind, Side};
use crate::store;

/// All that is settled before a game's first move.
pub struct GameTerms {
    /// A new one from the store, or that of the challenge which was accepted.
    pub id: GameId,
    pub kind: Kind,
    pub origin: Origin,
    pub seats: BySide<Seat>,
    pub stakes: Stakes,
    pub pace: Pace,
    pub opening: Opening,
}

/// Whether a game is to change ratings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stakes {
    /// It is to count, if it can.
    Rated,
    Casual,
    /// The players were told that it would not count, as they are at a limit on their rated games.
    OverLimit,
}

impl UnitOfWork<'_> {
    /// Stores the game, starts its clock and shows each side the board.
    pub fn start_game(&mut self, terms: GameTerms) -> Result<GameId, Error> {
        let mut game = self.new_game(terms)?;
        self.open_thread(&mut game)?;
        self.begin_game(game)
    }

    /// Starts a game whose seats are in a thread that the bot has made.
    pub fn start_game_in_own_thread(&mut self, terms: GameTerms) -> Result<GameId, Error> {
        let mut game = self.new_game(terms)?;
        game.has_own_thread = true;
        self.begin_game(game)
    }

    fn begin_game(&mut self, mut game: GameRecord) -> Result<GameId, Error> {
        game.rated = game.rated && self.can_be_rated(&game)?;
        if game.rated && self.is_over_limit(&game)? {
            game.rated = false;
            game.is_over_limit = true;
        }
        let teach = game.crowd_side().is_some() || self.is_new_to_a_player(&game)?;
        self.add_game(&game)?;
        if game.is_global {
            for player in game.players() {
                self.tx.save_name(game.community, player)?;
            }
        }
        self.begin_turn(&mut game)?;
        Ok(self.publish(game, News::Started { teach })?)
    }

    /// Draws a side by lot. The same game at the same moment always draws the same.
    pub fn side_by_lot(&self, game: GameId) -> Side {
        let seed = (self.now.as_second() << 20) ^ game.0;
        if fastrand::Rng::with_seed(seed as u64).bool() {
            Side::Black
        } else {
            Side::White
        }
    }

    /// The community whose ratings a game between two people in these places is for.
    pub fn community_for(&self, one: &Place, other: &Place) -> store::Result<CommunityId> {
        if one.shares_community_with(other) {
            return self.tx.community_of(one);
        }
        self.tx.global_community(one.platform)
    }

    /// Ratings belong to people.
    fn can_be_rated(&self, game: &GameRecord) -> Result<bool, Error> {
        for seat in &game.seats.0 {
            let Some(player) = seat.player() else {
                return Ok(false);
            };
            if self.was_lately_forgotten(seat.place.platform, &player.person)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_over_limit(&self, game: &GameRecord) -> Result<bool, Error> {
        let [Some(white), Some(black)] = Side::BOTH.map(|side| game.player(side)) else {
            return Ok(false);
        };
        let pair = Pair {
            community: game.community,
            kind: game.kind,
            players: [white.id, black.id],
        };
        let open_challenges = 0;
        Ok(!self.has_room_for_rated_game(&pair, open_challenges)?)
    }

    fn is_new_to_a_player(&self, game: &GameRecord) -> Result<bool, Error> {
        for player in game.players() {
            if !self.tx.has_played(player.id, game.kind)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The game that the terms make, which is not yet stored.
    pub(super) fn new_game(&self, terms: GameTerms) -> Result<GameRecord, Error> {
        let [white, black] = &terms.seats.0;
        let home = self.tx.community_of(&white.place)?;
        let community = match (white.player(), black.player()) {
            (Some(one), Some(other)) if one.id != other.id => {
                self.community_for(&white.place, &black.place)?
            }
            _ => home,
        };
        let to_move = terms.opening.replay(terms.kind)?.turn();
        Ok(GameRecord {
            id: terms.id,
            kind: terms.kind,
            origin: terms.origin,
            community,
            is_global: community != home,
            seats: terms.seats,
            has_own_thread: false,
            rated: terms.stakes == Stakes::Rated,
            is_over_limit: terms.stakes == Stakes::OverLimit,
            pace: terms.pace,
            start: terms.opening.start,
            moves: terms.opening.moves,
            turn: 0,
            to_move,
            clock: Clock::default(),
            reminded: false,
            draw_offer: None,
            takeback_offer: None,
            offers_made: OffersMade::default(),
            tally: Vec::new(),
            started_at: self.now,
            moved_at: self.now,
            outcome: None,
        })
    }

    /// Stores a new game with the moves of its opening.
    pub(super) fn add_game(&self, game: &GameRecord) -> Result<(), Error> {
        self.tx.add_game(game)?;
        let board = game.replay()?;
        if game.is_set_up()
            && let Some(position) = guarded_position(game, &*board, 0)
        {
            self.tx.set_start_position(game.id, position)?;
        }
        for (ply, notation) in game.moves.iter().enumerate() {
            self.add_move(game, &*board, ply, notation)?;
        }
        Ok(())
    }
}
