//! What a button stands for. Its id says it all, so a button needs no memory and outlives a
//! restart.
//!
//! Old messages keep their ids: add forms, and never change one.

mod action;
mod codec;
mod fields;
#[cfg(test)]
mod tests;

pub use action::{GameAction, TournamentButton};

use super::table::ALL_COMMANDS;
use crate::model::{
    ChallengeTerms, Command, Exercise, GameId, HistoryPage, ImportSource, ImportTerms,
    LadderCommand, LeaderboardPage, Offer, OfferId, PlayerId, Purpose, PuzzleWish, Refusal,
    ReviewPage, Scope, Target, TournamentAction, TournamentCommand, TournamentId, UploadId, Whom,
    Whose,
};
use crate::rules::{DropGroup, Kind, Square};

/// The number that stands for an offer made before offers had numbers.
const UNNUMBERED: u32 = 0;
/// In bytes, which is at least as strict as Discord's 100 characters.
const LONGEST_ID: usize = 100;

codec::buttons! {
    /// A button. Its id is its verb and then its fields, as in `piece/12/3/c3`.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Tap {
        "accept" => Accept(challenge: GameId),
        "decline" => Decline(challenge: GameId),
        "cancel" => Cancel(challenge: GameId),
        "rematch" => Rematch(game: GameId),
        "rules" => Rules(kind: Kind),
        /// Opens the picker, or goes back to its first step.
        "pick" => Pick(game: GameId, turn: u32),
        "piece" => Piece(game: GameId, turn: u32, square: Square),
        /// Shows the drops on one file.
        "file" => DropFile(game: GameId, turn: u32, file: u8),
        /// Shows the drops of one piece.
        "hand" => Hand(game: GameId, turn: u32, letter: char),
        /// Plays a move, or previews it for a player who confirms their moves.
        "choose" => Choose(game: GameId, turn: u32, notation: String),
        "preview" => Preview(game: GameId, turn: u32, notation: String),
        "play" => Play(game: GameId, turn: u32, notation: String),
        /// Answers the offer of this kind and number, with yes or no.
        "offer" => AnswerOffer(game: GameId, offer: Offer, number: u32, agrees: bool),
        "page" => Page(page: LeaderboardPage),
        "forget" => Forget,
        "hint" => Hint(game: GameId),
        "replay" => Replay(game: GameId),
        /// Shows the whole review, or one of its mistakes.
        "review" => Review(game: GameId, point: Option<u32>),
        /// Shows one move of a review.
        "step" => ReviewMove(game: GameId, number: u32),
        "practice" => Practice(kind: Kind),
        /// Shows an exercise, or one piece's moves in it.
        "study" => Study(exercise: Exercise, square: Option<Square>),
        /// Shows the drops of one piece in an exercise.
        "study-hand" => StudyHand(exercise: Exercise, letter: char),
        /// Tries a move in an exercise, or with none gives up.
        "answer" => Answer(exercise: Exercise, notation: Option<String>),
        "puzzle" => Puzzle(kind: Kind),
        "learn" => Learn(kind: Kind),
        /// Challenges anyone.
        "challenge" => Challenge(kind: Kind),
        "invite" => Invite(kind: Kind),
        /// Seeks a game at any pace.
        "seek" => Seek(kind: Kind),
        "lobby" => Lobby,
        "unblock" => Unblock(player: PlayerId),
        /// Shows the live board in a message of its own.
        "board" => Board(game: GameId),
        "act" => Act(game: GameId, action: GameAction),
        /// Asks for a takeback.
        "undo" => Undo(game: GameId, turn: u32),
        "if" => Condition(game: GameId, line: String),
        /// Imports a game of an upload, as this kind if it fits several.
        "import" => Import(upload: UploadId, number: u32, kind: Option<Kind>),
        "upload" => UploadContents(upload: UploadId),
        "games" => Games,
        "help" => Help,
        "commands" => Commands,
        /// Lists the games, each with its rules.
        "catalogue" => Catalogue,
        "choose-game" => ChooseGame(purpose: Purpose),
        "leaderboard" => Leaderboard,
        /// Lists everyone's running games.
        "watch" => Watch,
        "history" => History(page: HistoryPage),
        "tournaments" => Tournaments,
        "tournament" => Tournament(tournament: TournamentId, button: TournamentButton),
        "standings" => Standings(tournament: TournamentId, page: u32),
        /// With no page, the one that the asker is on.
        "ladder" => Ladder(kind: Kind, page: Option<u32>),
        "ladder-join" => JoinLadder(kind: Kind),
        /// Challenges whomever the club picks.
        "ladder-challenge" => ClimbLadder(kind: Kind),

        // These are only on messages from before offers had numbers.
        "draw" => AcceptDraw(game: GameId),
        "refuse" => DeclineOffer(game: GameId),
        "takeback" => AcceptTakeback(game: GameId, turn: u32),
    }
}

impl Tap {
    pub fn parse(id: &str) -> Result<Tap, Refusal> {
        Tap::from_id(id).ok_or(Refusal::UnknownButton)
    }

    /// The button that gives a command again for one game or challenge, if one can hold it.
    pub fn repeating(command: &Command, id: GameId, turn: u32) -> Option<Tap> {
        let act = |action| Tap::Act(id, action);
        let tap = match command {
            Command::Accept(_) => act(GameAction::Accept),
            Command::Decline(_) => act(GameAction::Decline),
            Command::Cancel(_) => act(GameAction::Cancel),
            Command::Board(_) => act(GameAction::Board),
            Command::Moves { .. } => act(GameAction::Moves),
            Command::Resign(_) => act(GameAction::Resign),
            Command::Draw(_) => act(GameAction::Draw),
            Command::Takeback(_) => act(GameAction::Takeback),
            Command::Export(_) => act(GameAction::Export),
            Command::ClearConditions(_) => act(GameAction::ClearConditions),
            Command::If { line: None, .. } => act(GameAction::Conditions),
            Command::If {
                line: Some(line), ..
            } => Tap::Condition(id, line.clone()),
            Command::Move { typed, .. } => Tap::Play(id, turn, typed.clone()),
            Command::Pick {
                square: Some(square),
                ..
            } => Tap::Piece(id, turn, *square),
            Command::Hint(_) => Tap::Hint(id),
            Command::Review(_, ReviewPage::Overview) => Tap::Review(id, None),
            Command::Review(_, ReviewPage::Mistake(point)) => Tap::Review(id, Some(*point)),
            Command::Review(_, ReviewPage::Move(number)) => Tap::ReviewMove(id, *number),
            Command::Replay(_) => Tap::Replay(id),
            Command::Rematch(_) => Tap::Rematch(id),
            _ => return None,
        };
        // What was typed may be too long for an id, or hold its separator.
        let written = tap.to_string();
        let fits = written.len() <= LONGEST_ID && Tap::from_id(&written).is_some();
        fits.then_some(tap)
    }

    /// Whether its answer takes the place of the private message that it is on.
    pub fn continues_in_place(&self) -> bool {
        // These lead aside, from a message that is still wanted.
        !matches!(
            self,
            Tap::Rules(_)
                | Tap::Replay(_)
                | Tap::Board(_)
                | Tap::UploadContents(_)
                | Tap::Games
                | Tap::Help
                | Tap::Leaderboard
                | Tap::Accept(_)
                | Tap::Tournament(_, TournamentButton::Export | TournamentButton::Trf)
        )
    }

    pub fn command(self) -> Command {
        match self {
            Tap::Accept(challenge) => Command::Accept(Target::challenge(challenge)),
            Tap::Decline(challenge) => Command::Decline(Target::challenge(challenge)),
            Tap::Cancel(challenge) => Command::Cancel(Target::challenge(challenge)),
            Tap::Rematch(game) => Command::Rematch(Target::game(game)),
            Tap::Rules(kind) => Command::Rules(Some(kind)),
            Tap::Pick(game, turn) => Command::Pick {
                target: Target::at_turn(game, turn),
                square: None,
            },
            Tap::Piece(game, turn, square) => Command::Pick {
                target: Target::at_turn(game, turn),
                square: Some(square),
            },
            Tap::DropFile(game, turn, file) => Command::PickDrop {
                target: Target::at_turn(game, turn),
                group: DropGroup::OnFile(file),
            },
            Tap::Hand(game, turn, letter) => Command::PickDrop {
                target: Target::at_turn(game, turn),
                group: DropGroup::OfPiece(letter),
            },
            Tap::Choose(game, turn, notation) => Command::Choose {
                target: Target::at_turn(game, turn),
                notation,
            },
            Tap::Preview(game, turn, notation) => Command::Preview {
                target: Target::at_turn(game, turn),
                notation,
            },
            Tap::Play(game, turn, notation) => Command::Move {
                target: Target::at_turn(game, turn),
                typed: notation,
            },
            // An offer stands over its maker's own moves, so its buttons name no turn.
            Tap::AnswerOffer(game, offer, number, agrees) => Command::AnswerOffer {
                target: Target::game(game),
                offer: OfferId {
                    kind: Some(offer),
                    number,
                },
                agrees,
            },
            Tap::Page(page) => Command::Leaderboard(page),
            Tap::Forget => Command::ForgetMe { confirmed: true },
            Tap::Hint(game) => Command::Hint(Target::game(game)),
            Tap::Replay(game) => Command::Replay(Target::game(game)),
            Tap::Review(game, point) => {
                let page = point.map(ReviewPage::Mistake).unwrap_or_default();
                Command::Review(Target::game(game), page)
            }
            Tap::ReviewMove(game, number) => {
                Command::Review(Target::game(game), ReviewPage::Move(number))
            }
            Tap::Practice(kind) => Command::Challenge(ChallengeTerms::practice(kind, None)),
            Tap::StudyHand(exercise, letter) => Command::StudyHand(exercise, letter),
            Tap::Study(exercise, square) => Command::Study(exercise, square),
            Tap::Answer(exercise, notation) => Command::Answer(Some(exercise), notation),
            Tap::Puzzle(kind) => Command::Puzzle(PuzzleWish::next_of(kind)),
            Tap::Learn(kind) => Command::Learn(Some(kind), None),
            Tap::Challenge(kind) => Command::Challenge(ChallengeTerms::open(kind)),
            Tap::Invite(kind) => Command::Invite(ChallengeTerms::open(kind)),
            Tap::Seek(kind) => Command::Seek(kind, None),
            Tap::Lobby => Command::Lobby,
            Tap::Unblock(player) => Command::Unblock(Whom::Player(player)),
            Tap::Board(game) => Command::Board(Target::game(game)),
            Tap::Act(game, action) => action.command(Target::game(game)),
            Tap::Undo(game, turn) => Command::Takeback(Target::at_turn(game, turn)),
            Tap::Condition(game, line) => Command::If {
                target: Target::game(game),
                line: Some(line),
            },
            Tap::Import(upload, number, kind) => {
                let terms = ImportTerms {
                    number: Some(number),
                    kind,
                    ..ImportTerms::default()
                };
                Command::Import(ImportSource::Kept(Some(upload)), terms)
            }
            Tap::UploadContents(upload) => Command::UploadContents(upload),
            Tap::Games => Command::Games,
            Tap::Help => Command::Help { command: None },
            Tap::Commands => Command::Help {
                command: Some(ALL_COMMANDS.to_owned()),
            },
            Tap::Catalogue => Command::Rules(None),
            Tap::ChooseGame(purpose) => Command::ChooseGame(purpose),
            Tap::Leaderboard => Command::Leaderboard(LeaderboardPage::first(Scope::Here)),
            Tap::Watch => Command::Watch(None),
            Tap::History(page) => Command::History {
                whose: page.player.map_or(Whose::Everyone, Whose::Player),
                kind: page.kind,
                page: page.number,
            },
            Tap::Tournaments => Command::Tournament(TournamentCommand::List),
            Tap::Tournament(id, button) => act_on(id, button.action()),
            Tap::Standings(id, page) => {
                act_on(id, TournamentAction::Standings { page: Some(page) })
            }
            Tap::Ladder(kind, page) => Command::Ladder(LadderCommand::Show(Some(kind), page)),
            Tap::JoinLadder(kind) => Command::Ladder(LadderCommand::Join(kind)),
            Tap::ClimbLadder(kind) => Command::Ladder(LadderCommand::Challenge(kind, None)),
            Tap::AcceptDraw(game) => accept_unnumbered(Target::game(game), Offer::Draw),
            Tap::DeclineOffer(game) => decline_unnumbered(Target::game(game)),
            Tap::AcceptTakeback(game, turn) => {
                accept_unnumbered(Target::at_turn(game, turn), Offer::Takeback)
            }
        }
    }
}

fn act_on(tournament: TournamentId, action: TournamentAction) -> Command {
    Command::Tournament(TournamentCommand::Act(Some(tournament), action))
}

fn accept_unnumbered(target: Target, offer: Offer) -> Command {
    Command::AnswerOffer {
        target,
        offer: OfferId {
            kind: Some(offer),
            number: UNNUMBERED,
        },
        agrees: true,
    }
}

fn decline_unnumbered(target: Target) -> Command {
    Command::AnswerOffer {
        target,
        offer: OfferId {
            kind: None,
            number: UNNUMBERED,
        },
        agrees: false,
    }
}
