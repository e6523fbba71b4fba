//! A game between two seats, as the club keeps it.

use jiff::Timestamp;

use super::{
    Clock, CommunityId, GameId, Hold, Level, Occupant, Offer, OffersMade, Outcome, Pace, Person,
    Place, Platform, Player, PlayerId, Reach, Seat, TournamentId,
};
use crate::rules::{BySide, Game, Handicap, Kind, NotLegal, Side};

/// Where a game starts, if not at the beginning.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opening {
    /// Position text; `None` is the usual start.
    pub start: Option<String>,
    pub moves: Vec<String>,
}

impl Opening {
    pub fn plies_of_play(&self, kind: Kind) -> usize {
        self.moves
            .len()
            .saturating_sub(kind.set_up_plies(self.start.as_deref()))
    }
    pub fn replay(&self, kind: Kind) -> Result<Box<dyn Game>, NotLegal> {
        kind.replay(self.start.as_deref(), &self.moves)
    }
}

/// Where a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Challenge,
    Practice,
    Invitation,
    Seek,
    /// It follows this game, with the sides swapped.
    Rematch(GameId),
    /// It was played elsewhere, and is here to be looked at.
    Import,
    Tournament(TournamentId),
    Ladder {
        challenger: Side,
    },
    /// A channel plays the computer.
    Vote,
}

impl Origin {
    /// Whether its players agreed to it only by entering a contest. Such a game cannot be called
    /// off, and is lost by whoever does not turn up.
    pub fn is_contest(self) -> bool {
        matches!(self, Origin::Tournament(_) | Origin::Ladder { .. })
    }

    pub fn tournament(self) -> Option<TournamentId> {
        match self {
            Origin::Tournament(id) => Some(id),
            _ => None,
        }
    }

    /// The side that made a ladder's challenge.
    pub fn challenger(self) -> Option<Side> {
        match self {
            Origin::Ladder { challenger } => Some(challenger),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameRecord {
    pub id: GameId,
    pub kind: Kind,
    pub origin: Origin,
    /// Where it is rated, if it is: the community that both seats are in, or else the global one.
    pub community: CommunityId,
    pub is_global: bool,
    pub seats: BySide<Seat>,
    /// Its thread was made for it or for its round, so it may go back to the channel if that fails.
    pub has_own_thread: bool,
    pub rated: bool,
    /// It is casual only because the limits on one pair's rated games left no room.
    pub is_over_limit: bool,
    pub pace: Pace,
    /// Position text; `None` is the usual start.
    pub start: Option<String>,
    pub moves: Vec<String>,
    /// Rises with each change of position. Buttons carry it, so that a stale one can be told.
    pub turn: u32,
    pub to_move: Side,
    pub clock: Clock,
    /// Whether this turn has had its reminder.
    pub reminded: bool,
    pub draw_offer: Option<Side>,
    pub takeback_offer: Option<Side>,
    pub offers_made: OffersMade,
    /// A crowd's votes for this turn. The move that would be played comes first.
    pub tally: Vec<VoteCount>,
    pub started_at: Timestamp,
    pub moved_at: Timestamp,
    pub outcome: Option<Outcome>,
}

/// The play.
impl GameRecord {
    pub fn is_running(&self) -> bool {
        self.outcome.is_none()
    }

    pub fn both_have_moved(&self) -> bool {
        self.plies_of_play() >= 2
    }

    /// Arranging the pieces before play is no move yet.
    pub fn plies_of_play(&self) -> usize {
        let set_up = self.kind.set_up_plies(self.start.as_deref());
        self.moves.len().saturating_sub(set_up)
    }

    pub fn handicap(&self) -> Option<&'static Handicap> {
        self.kind.handicap_of(self.start.as_deref())
    }

    /// Whether it starts from a position of its own.
    pub fn is_set_up(&self) -> bool {
        !self.kind.is_common_start(self.start.as_deref())
    }

    pub fn has_moved(&self, side: Side) -> bool {
        self.both_have_moved() || (self.plies_of_play() > 0 && side != self.to_move)
    }

    pub fn is_imported(&self) -> bool {
        self.origin == Origin::Import
    }

    /// The game as it stood before the move at this ply.
    pub fn replay_to(&self, ply: usize) -> Result<Box<dyn Game>, NotLegal> {
        let mut board = self
            .kind
            .replay(self.start.as_deref(), &self.moves[..ply])?;
        board.waive_ending();
        Ok(board)
    }

    pub fn replay(&self) -> Result<Box<dyn Game>, NotLegal> {
        self.kind.replay(self.start.as_deref(), &self.moves)
    }

    /// The side whose offer of this kind stands.
    pub fn offered_by(&self, offer: Offer) -> Option<Side> {
        match offer {
            Offer::Draw => self.draw_offer,
            Offer::Takeback => self.takeback_offer,
        }
    }

    pub fn set_offer(&mut self, offer: Offer, by: Option<Side>) {
        match offer {
            Offer::Draw => self.draw_offer = by,
            Offer::Takeback => self.takeback_offer = by,
        }
    }

    pub fn clear_offers(&mut self) {
        self.draw_offer = None;
        self.takeback_offer = None;
    }

    /// The number of the last offer of this kind.
    pub fn offer_number(&self, offer: Offer) -> u32 {
        self.offers_made.of(offer)
    }
}

/// The occupants.
impl GameRecord {
    /// The seat that is to move.
    pub fn mover(&self) -> &Seat {
        &self.seats[self.to_move]
    }

    /// Whoever has this side, as messages name them.
    pub fn person(&self, side: Side) -> Person {
        self.seats[side].occupant.person()
    }

    /// The player who has this side, unless the computer or a crowd has it.
    pub fn player(&self, side: Side) -> Option<&Player> {
        self.seats[side].player()
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.seats.0.iter().filter_map(Seat::player)
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.is_played_by(side, player))
    }

    fn is_played_by(&self, side: Side, player: PlayerId) -> bool {
        self.player(side).is_some_and(|seated| seated.id == player)
    }

    pub fn waits_for(&self, player: PlayerId) -> bool {
        self.is_running() && self.is_played_by(self.to_move, player)
    }

    /// The side that a crowd has, if this is a vote game.
    pub fn crowd_side(&self) -> Option<Side> {
        self.sides_where(|seat| seat.occupant == Occupant::Crowd)
            .pop()
    }

    pub fn waits_for_crowd(&self) -> bool {
        self.is_running() && self.mover().occupant == Occupant::Crowd
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.seats[side].level().is_some()
    }

    pub fn waits_for_computer(&self) -> bool {
        self.is_running() && self.is_computer(self.to_move)
    }

    /// The computer's level, if it has a seat.
    pub fn level(&self) -> Option<Level> {
        self.seats.0.iter().find_map(Seat::level)
    }

    /// Whether one seat is the computer's, so that nothing is at stake.
    pub fn is_practice(&self) -> bool {
        self.level().is_some()
    }

    /// Whether it is practice that is shown only in answers to its player, and never posted.
    pub fn is_private_practice(&self) -> bool {
        self.is_practice() && self.mover().place.reach == Reach::Answering
    }

    /// Whether people are playing it now, so that its positions get no engine help.
    pub fn is_between_people(&self) -> bool {
        self.is_running() && !self.is_practice()
    }
}

/// The places.
impl GameRecord {
    /// Where this side is shown the game.
    pub fn place_of(&self, side: Side) -> &Place {
        &self.seats[side].place
    }

    pub fn has_one_place(&self) -> bool {
        self.place_of(Side::White) == self.place_of(Side::Black)
    }

    /// Whether its players chose each other from different places, and so may have no way to talk.
    pub fn is_between_strangers(&self) -> bool {
        !self.has_one_place() && !self.origin.is_contest()
    }

    /// The places that are shown the game's turns, each once. Where the bot can only answer, a turn
    /// is shown if it comes of a request from there.
    pub fn places_to_show_turns_in(&self) -> Vec<Place> {
        let is_shown = |seat: &&Seat| !seat.is_lost() && !self.is_private_practice();
        let reachable = self.seats.0.iter().filter(is_shown);
        let mut places: Vec<Place> = reachable.map(|seat| seat.place.clone()).collect();
        places.dedup();
        places
    }

    /// The side that has this place to itself, in a game with two places.
    pub fn side_alone_in(&self, place: &Place) -> Option<Side> {
        match self.sides_where(|seat| seat.place == *place)[..] {
            [side] => Some(side),
            _ => None,
        }
    }

    /// The sides that a message in this channel or thread is for: both, unless one has it to
    /// itself.
    pub fn sides_reading(&self, platform: Platform, innermost: &str) -> Vec<Side> {
        let is_there =
            |seat: &Seat| seat.place.platform == platform && seat.place.innermost() == innermost;
        match self.sides_where(is_there)[..] {
            [side] => vec![side],
            _ => Side::BOTH.to_vec(),
        }
    }

    /// Whether this side plays someone in a place where the bot can only answer.
    pub fn is_only_answered(&self, side: Side) -> bool {
        !self.is_practice() && self.place_of(side).reach == Reach::Answering
    }

    pub fn sides_where(&self, fits: impl Fn(&Seat) -> bool) -> Vec<Side> {
        Side::BOTH
            .into_iter()
            .filter(|&side| fits(&self.seats[side]))
            .collect()
    }

    pub fn is_played_in(&self, place: &Place) -> bool {
        self.seats.0.iter().any(|seat| seat.place == *place)
    }

    pub fn move_both_to(&mut self, place: &Place) {
        for seat in &mut self.seats.0 {
            seat.place.clone_from(place);
        }
    }

    /// The gravest reason why the clock waits, and for which side.
    pub fn hold(&self) -> Option<(Side, Hold)> {
        let held = |side: Side| Some((side, self.seats[side].hold?));
        Side::BOTH
            .into_iter()
            .filter_map(held)
            .min_by_key(|&(_, hold)| hold)
    }
}

/// A turn that the computer has to play.
#[derive(Clone, Debug)]
pub struct ComputerTurn {
    /// Higher for each new one.
    pub id: i64,
    pub game: GameId,
    pub platform: Platform,
    /// Whose slow work it counts as: the platform's id for the opponent, or for a crowd's channel.
    pub opponent: String,
}

/// A move that has votes, in a game that a crowd plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VoteCount {
    pub notation: String,
    pub votes: u32,
}
