//! What the club has to say.

use jiff::Timestamp;

use super::{
    Analysis, Challenge, CommunitySettings, Concession, Exercise, GameId, GameList, GameRecord,
    History, LadderChange, LadderPage, LadderSummary, Leaderboard, Listing, Lobby, Offer, Person,
    Place, Player, PlayerId, Post, PostRole, Preferences, Profile, Purpose, PuzzleTry, Receipt,
    Refusal, Report, ReviewPage, Stage, StandingsView, Tournament, TournamentExport, TournamentId,
    TournamentListing, TournamentNews, TournamentSheet,
};
use crate::rules::{DropGroup, Kind, Side, Square};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    // Answers to one person.
    Refused(Refusal),
    Done(Receipt),
    Board {
        game: GameRecord,
        viewer: Option<Side>,
    },
    Moves {
        game: GameRecord,
        square: Option<Square>,
    },
    Picker {
        game: GameRecord,
        square: Option<Square>,
    },
    /// The picker, for the drops of one group.
    DropPicker {
        game: GameRecord,
        group: DropGroup,
    },
    ConfirmConcession {
        game: GameRecord,
        concession: Concession,
    },
    Preview {
        game: GameRecord,
        notation: String,
    },
    Games {
        listings: Vec<Listing>,
        /// How many more are in places that other readers may not know of.
        withheld: usize,
    },
    /// One person's running games, or everyone's.
    GamesToWatch {
        whose: Option<Person>,
        listings: Vec<Listing>,
    },
    History(History),
    /// The asker's invitation or seek, which now waits for a guest.
    Waiting(Challenge),
    Lobby(Lobby),
    /// Those whom the reader has blocked.
    Blocks(Vec<Player>),
    Tournaments(Vec<TournamentListing>),
    Standings(Box<TournamentSheet>, StandingsView),
    TournamentExport(Box<TournamentExport>),
    Ladder(LadderPage),
    Ladders(Vec<LadderSummary>),
    /// A vote has been counted. The game has the new tally.
    Voted {
        game: GameRecord,
        notation: String,
    },
    Help {
        command: Option<String>,
    },
    Rules(Option<Kind>),
    ChooseGame(Purpose),
    Export {
        game: GameRecord,
    },
    Leaderboard(Leaderboard),
    Profile(Profile),
    Conditions {
        game: GameRecord,
        lines: Vec<Vec<String>>,
    },
    /// Opens a direct conversation, in which conditional moves can be given.
    ConditionsHere,
    Vacation {
        until: Option<Timestamp>,
        days_left: u32,
    },
    Settings {
        preferences: Preferences,
        /// `None` in a direct conversation.
        community: Option<CommunitySettings>,
        /// The names of the settings that have just been set. With none, all are shown.
        changed: Vec<String>,
    },
    /// All that is kept about a player, as JSON.
    Data(String),
    /// A player's data, where it is too large to be sent as it is.
    CompressedData {
        gzip: Vec<u8>,
        /// The first game for which there was no room.
        next: Option<GameId>,
    },
    /// Becomes another event, such as a leaderboard, once it has been looked up.
    Report(Report),
    Imported {
        game: GameRecord,
        /// Only in messages that an earlier release queued, which read no game but the first.
        has_more: bool,
        list: Option<GameList>,
        /// Some bytes did not fit the encoding, so names may be wrong.
        is_garbled: bool,
    },
    /// A line for each game of an upload.
    UploadContents(String),
    ConfirmForgetting,
    /// The club leaves `best` empty, and the coach fills it in.
    Hint {
        game: GameRecord,
        best: Option<String>,
    },
    /// The club leaves `analysis` empty, and the coach fills it in.
    Review {
        game: GameRecord,
        /// Positions, by ply, that the engine must say nothing about.
        withheld: Vec<usize>,
        /// The side that the asker played.
        side: Option<Side>,
        page: ReviewPage,
        analysis: Option<Analysis>,
    },
    Replay(GameRecord),
    /// A lesson. Earlier releases queued their puzzles in this form too.
    Exercise(Exercise, Stage),
    Puzzle(Box<PuzzleTry>),
    /// The bot can no longer post where the reader plays this game.
    Stranded(GameRecord),
    /// A room has been replaced by this one, which the bot may not join.
    AwaitsInvitation(Place),

    // News for a channel.
    Greeting,
    LeftSpace,
    Challenged(Challenge),
    ChallengeClosed {
        challenge: Challenge,
        why: Closing,
    },
    /// A new position, or the end of the game.
    Turn {
        game: GameRecord,
        news: News,
    },
    Offered {
        game: GameRecord,
        offer: Offer,
        by: Side,
    },
    OfferDeclined {
        game: GameRecord,
        offer: Offer,
        by: Side,
    },
    /// Tells a channel how the game in one of its threads ended.
    Result(GameRecord),
    Reminder(GameRecord),
    /// A player has gone on vacation, or with no `until` is back.
    Away {
        player: Player,
        until: Option<Timestamp>,
        opponents: Vec<Player>,
    },
    Voided(GameRecord),
    /// The computer does not move while people are playing the same position.
    ComputerWaits(GameRecord),
    Tournament(Box<Tournament>, TournamentNews),
    /// So many have now solved the day's puzzle, and these are the latest of them.
    DailySolved {
        kind: Kind,
        latest: Vec<Person>,
        count: usize,
    },
    LadderChanged {
        kind: Kind,
        player: Player,
        change: LadderChange,
    },
}

/// Why a challenge came to no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    Declined,
    Cancelled,
    Expired,
}

/// What brought a turn about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// `teach` if the game is new to either player.
    Started {
        teach: bool,
    },
    /// This many plies: a move, and any that followed by themselves.
    Moved {
        plies: usize,
        by: Side,
    },
    /// The game ended without a move.
    Ended {
        by: Option<Side>,
    },
    /// The game goes on, unchanged, in this place.
    Resumed,
    /// A crowd has cast more votes.
    Tallied,
    TakenBack {
        plies: usize,
    },
}

/// The earlier posts that an event outdates.
#[derive(Clone, Copy)]
pub struct Outdated {
    pub game: GameId,
    /// `None` is all of the game's.
    pub role: Option<PostRole>,
}

impl Event {
    /// What a message that shows this event can be used for.
    pub fn post(&self) -> Option<Post> {
        let (game, role) = match self {
            Event::Challenged(challenge) => {
                return Some(Post {
                    role: PostRole::Challenge,
                    ..Post::mention(challenge.id)
                });
            }
            Event::Turn {
                game,
                news: News::Started { teach: true },
            } => (game, PostRole::Rules),
            Event::Turn { game, .. } | Event::Board { game, .. } | Event::Voted { game, .. } => {
                (game, PostRole::Board)
            }
            Event::Offered { game, offer, .. } => (game, (*offer).into()),
            Event::Moves { game, .. }
            | Event::Picker { game, .. }
            | Event::Preview { game, .. }
            | Event::Hint { game, .. }
            | Event::OfferDeclined { game, .. }
            | Event::ComputerWaits(game)
            | Event::Reminder(game) => (game, PostRole::Aside),
            Event::Refused(refusal) => (refusal.game_shown()?, PostRole::Aside),
            _ => return None,
        };
        let offer = match *self {
            Event::Offered { offer, .. } => game.offer_number(offer),
            _ => 0,
        };
        game.is_running().then_some(Post {
            game: game.id,
            turn: game.turn,
            role,
            offer,
        })
    }

    /// The private practice game whose board this shows while the computer is still thinking.
    pub fn awaited_game(&self) -> Option<&GameRecord> {
        match self {
            Event::Turn { game, .. } | Event::Board { game, .. }
                if game.waits_for_computer() && game.is_private_practice() =>
            {
                Some(game)
            }
            _ => None,
        }
    }

    /// What takes the place of a turn that was shown while the computer thought, once the game has
    /// come to this.
    pub fn after_computer(&self, game: GameRecord) -> Event {
        let news = match *self {
            // The rules that came with the start must stay.
            Event::Turn {
                news: started @ News::Started { .. },
                ..
            } => started,
            _ => {
                let plies_shown = self.game().map_or(0, |shown| shown.moves.len());
                let own_move = 1;
                News::Moved {
                    plies: game.moves.len().saturating_sub(plies_shown) + own_move,
                    by: !game.to_move,
                }
            }
        };
        Event::Turn { game, news }
    }

    pub fn outdates(&self) -> Option<Outdated> {
        let role = match *self {
            Event::ChallengeClosed { .. } | Event::Turn { .. } => None,
            Event::OfferDeclined { offer, .. } => Some(offer.into()),
            Event::Voted { .. } => Some(PostRole::Board),
            _ => return None,
        };
        Some(Outdated {
            game: self.subject()?,
            role,
        })
    }

    /// The player whom this news is mainly for, where it is posted in this place.
    pub fn addressee(&self, place: &Place) -> Option<PlayerId> {
        let player = match self {
            Event::Challenged(challenge) => challenge.guest.as_ref().unwrap_or(&challenge.host),
            Event::ChallengeClosed { challenge, .. } => match &challenge.guest {
                Some(guest) if challenge.place != *place => guest,
                _ => &challenge.host,
            },
            Event::Away { opponents, .. } => opponents.first()?,
            Event::Tournament(tournament, _) => &tournament.creator,
            Event::Report(Report::Standings(_, view)) => return Some(view.reader),
            Event::LadderChanged { player, .. } => player,
            other => {
                let game = other.game()?;
                let alone_here = game.side_alone_in(place);
                let side = alone_here.unwrap_or(match *other {
                    Event::Offered { by, .. } | Event::OfferDeclined { by, .. } => !by,
                    _ => game.to_move,
                });
                game.player(side).or(game.player(!side))?
            }
        };
        Some(player.id)
    }

    /// Whether making its message can take long enough to hold up others.
    pub fn is_slow(&self) -> bool {
        match self {
            Event::Hint { .. } | Event::Review { .. } | Event::Replay(_) | Event::Report(_) => true,
            Event::Puzzle(attempt) => attempt.needs_solving(),
            _ => false,
        }
    }

    /// The lesson or puzzle that it shows.
    pub fn exercise(&self) -> Option<(Exercise, &Stage)> {
        match self {
            Event::Exercise(exercise, stage) => Some((*exercise, stage)),
            Event::Puzzle(attempt) => Some((attempt.exercise, &attempt.stage)),
            _ => None,
        }
    }

    /// The game or challenge that it is about.
    pub fn subject(&self) -> Option<GameId> {
        match self {
            Event::Challenged(challenge)
            | Event::Waiting(challenge)
            | Event::ChallengeClosed { challenge, .. } => Some(challenge.id),
            Event::Done(receipt) => receipt.game(),
            other => other.game().map(|game| game.id),
        }
    }

    /// The tournament that it, or its game, is about. Of a list, the first.
    pub fn tournament(&self) -> Option<TournamentId> {
        match self {
            Event::Tournament(tournament, _) => Some(tournament.id),
            Event::Tournaments(listings) => Some(listings.first()?.tournament.id),
            Event::Standings(sheet, _) => Some(sheet.tournament.id),
            Event::TournamentExport(export) => Some(export.sheet.tournament.id),
            Event::Done(receipt) => receipt.tournament(),
            other => other.game()?.origin.tournament(),
        }
    }

    pub fn game(&self) -> Option<&GameRecord> {
        match self {
            Event::Board { game, .. }
            | Event::Moves { game, .. }
            | Event::Picker { game, .. }
            | Event::DropPicker { game, .. }
            | Event::ConfirmConcession { game, .. }
            | Event::Result(game)
            | Event::Preview { game, .. }
            | Event::Voted { game, .. }
            | Event::Export { game }
            | Event::Conditions { game, .. }
            | Event::Imported { game, .. }
            | Event::Hint { game, .. }
            | Event::Review { game, .. }
            | Event::Replay(game)
            | Event::Reminder(game)
            | Event::Stranded(game)
            | Event::Voided(game)
            | Event::ComputerWaits(game)
            | Event::Turn { game, .. }
            | Event::Offered { game, .. }
            | Event::OfferDeclined { game, .. } => Some(game),
            _ => None,
        }
    }
}
