//! What the club has to say.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::*;
use crate::rules::{DropGroup, Kind, Side, Square};

stored_as! {
    Event => EventForm,
    Receipt => ReceiptForm,
    Closing => ClosingForm,
    News => NewsForm,
    Concession => ConcessionForm,
    Purpose => PurposeForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Event", rename_all = "kebab-case")]
enum EventForm {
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
    DropPicker {
        game: GameRecord,
        #[serde(rename = "file")]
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
        #[serde(default)]
        withheld: usize,
    },
    GamesToWatch {
        whose: Option<Person>,
        listings: Vec<Listing>,
    },
    Waiting(Challenge),
    Lobby(Lobby),
    Blocks(Vec<Player>),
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
    ConditionsHere,
    Vacation {
        until: Option<Timestamp>,
        days_left: u32,
    },
    Settings {
        preferences: Preferences,
        #[serde(rename = "house")]
        community: Option<CommunitySettings>,
        #[serde(default)]
        changed: Vec<String>,
    },
    Data(String),
    CompressedData {
        gzip: Vec<u8>,
        next: Option<GameId>,
    },
    Report(Report),
    Imported {
        game: GameRecord,
        has_more: bool,
        #[serde(default)]
        list: Option<GameList>,
        #[serde(default)]
        is_garbled: bool,
    },
    UploadContents(String),
    ConfirmForgetting,
    Hint {
        game: GameRecord,
        best: Option<String>,
    },
    Review {
        game: GameRecord,
        withheld: Vec<usize>,
        #[serde(default)]
        side: Option<Side>,
        #[serde(rename = "point")]
        page: ReviewPage,
        /// It is only worked out on the way out of the outbox.
        #[serde(skip)]
        analysis: Option<Analysis>,
    },
    Replay(GameRecord),
    Exercise(Exercise, Stage),
    Puzzle(Box<PuzzleTry>),
    Stranded(GameRecord),
    AwaitsInvitation(Place),
    Greeting,
    LeftSpace,
    Challenged(Challenge),
    ChallengeClosed {
        challenge: Challenge,
        why: Closing,
    },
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
    Result(GameRecord),
    Reminder(GameRecord),
    Away {
        player: Player,
        until: Option<Timestamp>,
        opponents: Vec<Player>,
    },
    Voided(GameRecord),
    ComputerWaits(GameRecord),
    Tournaments(Vec<TournamentListing>),
    Tournament(Box<Tournament>, TournamentNews),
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

    // Reports turn into these only on their way out of the outbox.
    #[serde(skip)]
    History(History),
    #[serde(skip)]
    Ladder(LadderPage),
    #[serde(skip)]
    Ladders(Vec<LadderSummary>),
    #[serde(skip)]
    Standings(Box<TournamentSheet>, StandingsView),
    #[serde(skip)]
    TournamentExport(Box<TournamentExport>),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Receipt", tag = "key", rename_all = "kebab-case")]
enum ReceiptForm {
    Challenged {
        id: GameId,
    },
    Accepted {
        id: GameId,
    },
    Declined {
        id: GameId,
    },
    Cancelled {
        id: GameId,
    },
    Moved {
        id: GameId,
        notation: String,
    },
    Resigned {
        id: GameId,
    },
    Offered {
        id: GameId,
    },
    Agreed {
        id: GameId,
    },
    ComputerAgreed {
        id: GameId,
    },
    SentPrivately,
    TakenUp {
        id: GameId,
    },
    Forgotten,
    Voided {
        id: GameId,
    },
    Ended {
        id: GameId,
    },
    Barred {
        person: Person,
    },
    Unbarred {
        person: Person,
    },
    Blocked {
        person: Person,
    },
    Unblocked {
        person: Person,
    },
    Rebuilding,
    Rebuilt {
        games: usize,
    },
    Created {
        tournament: TournamentId,
    },
    Entered {
        tournament: TournamentId,
        person: Person,
        count: usize,
    },
    Withdrew {
        tournament: TournamentId,
        person: Person,
    },
    Begun {
        tournament: TournamentId,
    },
    Scrapped {
        tournament: TournamentId,
    },
    OnLadder {
        kind: Kind,
        rank: usize,
    },
    OffLadder {
        kind: Kind,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Closing", rename_all = "kebab-case")]
enum ClosingForm {
    Declined,
    Cancelled,
    Expired,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "News", rename_all = "kebab-case")]
enum NewsForm {
    Started { teach: bool },
    Moved { plies: usize, by: Side },
    Ended { by: Option<Side> },
    Resumed,
    Tallied,
    TakenBack { plies: usize },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Concession", rename_all = "kebab-case")]
enum ConcessionForm {
    Resign,
    Draw,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Purpose", rename_all = "kebab-case")]
enum PurposeForm {
    Challenge,
    Practice,
    Learn,
    Invite,
    Seek,
}
