//! Every command with its options, in the order of the help.
//!
//! The locale files describe them, as `command-<name>` and `option-<name>`. Options keep their
//! order for good, since typed text gives them by position: add a new one last.

use super::build::{self, import, ladder, puzzle, tournament, vote};
use super::option::{OptionKind, OptionSpec, by_name, optional, required};
use super::spec::HelpSection::{Club, Keep, Learn, Manage, Play, Start};
use super::spec::{CommandSpec, command, parent};
use super::values::OptionValues;
use crate::model::{Command, Level, Platform, Refusal, Tournament};
use crate::text::spelling::fold;

// One row a command: its heading in the help, its name, its options, and what reads them.
#[rustfmt::skip]
pub static COMMANDS: &[CommandSpec] = &[
    command(Start,  "challenge",   CHALLENGE,                                  build::challenge),
    command(Start,  "accept",      &[ID, CODE],                                build::accept),
    command(Start,  "decline",     &[ID],                                      build::decline),
    command(Start,  "cancel",      &[ID],                                      build::cancel),
    command(Start,  "rematch",     &[ID],                                      build::rematch),
    command(Start,  "invite",      INVITE,                                     build::invite),
    command(Start,  "seek",        &[GAME, PACE],                              build::seek),
    command(Start,  "practice",    &[REQUIRED_GAME, LEVEL, SIDE, HANDICAP],    build::practice),

    command(Play,   "move",        &[REQUIRED_MOVE, ID],                       build::make_move),
    command(Play,   "board",       &[ID],                                      build::board),
    command(Play,   "moves",       &[SQUARE, ID],                              build::moves),
    command(Play,   "resign",      &[ID],                                      build::resign),
    command(Play,   "draw",        &[ID],                                      build::draw),
    command(Play,   "takeback",    &[ID],                                      build::takeback),
    command(Play,   "if",          &[MOVES, ID],                               build::conditions),
    command(Play,   "games",       &[WHOSE],                                   build::games),
    command(Play,   "vacation",    &[LENGTH],                                  build::vacation),

    parent(Club,    "tournament",  TOURNAMENT),
    parent(Club,    "ladder",      LADDER),
    parent(Club,    "vote",        VOTE),
    command(Learn,  "help",        &[COMMAND],                                 help),
    command(Learn,  "rules",       &[GAME],                                    build::rules),
    command(Learn,  "learn",       &[GAME, STEP],                              build::learn),
    command(Learn,  "puzzle",      PUZZLE,                                     puzzle::puzzle),
    command(Learn,  "answer",      &[MOVE],                                    build::answer),
    command(Learn,  "hint",        &[ID],                                      build::hint),
    command(Learn,  "review",      &[ID, POINT, REVIEW_STEP, RETRY],           build::review),

    command(Keep,   "leaderboard", &[GAME, PERIOD, PAGE, SCOPE],               build::leaderboard),
    command(Keep,   "profile",     &[PLAYER, GAME, VERSUS, SCOPE],             build::profile),
    command(Keep,   "history",     &[WHOSE_HISTORY, GAME, PAGE],               build::history),
    command(Keep,   "export",      &[ID, WHAT, FROM],                          build::export),
    command(Keep,   "replay",      &[ID],                                      build::replay),
    command(Keep,   "import",      IMPORT,                                     import::import),

    command(Manage, "settings",    SETTINGS,                                   build::settings),
    command(Manage, "block",       &[PLAYER, ID],                              build::block),
    command(Manage, "unblock",     &[PLAYER, ID],                              build::unblock),
    command(Manage, "admin",       &[REQUIRED_ACTION, ID, PLAYER, RESULT],     build::admin)
        .for_managers(),
    command(Manage, "forget-me",   &[CONFIRM],                                 build::forget_me),
];

#[rustfmt::skip]
const TOURNAMENT: &[CommandSpec] = &[
    command(Club, "tournament create",    TOURNAMENT_TERMS,                  tournament::create),
    command(Club, "tournament join",      &[TOURNAMENT_ID],                  tournament::join),
    command(Club, "tournament leave",     &[TOURNAMENT_ID],                  tournament::leave),
    command(Club, "tournament start",     &[TOURNAMENT_ID],                  tournament::start),
    command(Club, "tournament standings", &[TOURNAMENT_ID, PAGE],            tournament::standings),
    command(Club, "tournament cancel",    &[TOURNAMENT_ID],                  tournament::cancel),
    command(Club, "tournament export",    &[TOURNAMENT_ID, WHICH_FILE],      tournament::export),
    command(Club, "tournament list",      &[],                               tournament::list)
        .by_default(),
    command(Club, "tournament add",       &[REQUIRED_PLAYER, TOURNAMENT_ID], tournament::add),
    command(Club, "tournament remove",    &[REQUIRED_PLAYER, TOURNAMENT_ID], tournament::remove),
];

#[rustfmt::skip]
const LADDER: &[CommandSpec] = &[
    command(Club, "ladder show",      &[GAME, PAGE],            ladder::show).by_default(),
    command(Club, "ladder join",      &[REQUIRED_GAME],         ladder::join),
    command(Club, "ladder leave",     &[REQUIRED_GAME],         ladder::leave),
    command(Club, "ladder challenge", &[REQUIRED_GAME, PLAYER], ladder::challenge),
];

#[rustfmt::skip]
const VOTE: &[CommandSpec] = &[
    command(Club, "vote start", &[REQUIRED_GAME, LEVEL, PACE], vote::start),
    command(Club, "vote move",  &[REQUIRED_MOVE],              vote::cast).by_default(),
    command(Club, "vote show",  &[],                           vote::show),
    command(Club, "vote stop",  &[],                           vote::stop),
];

const CODE: OptionSpec = optional("code", OptionKind::Code);
const COMMAND: OptionSpec = optional("command", OptionKind::Text);
const CONFIRM: OptionSpec = optional("confirm", OptionKind::YesNo);
const ENCODING: OptionSpec = by_name("encoding", OptionKind::Encoding);
const FILE: OptionSpec = optional("file", OptionKind::File);
const FROM: OptionSpec = by_name("from", OptionKind::Number(u32::MAX));
const GAME: OptionSpec = optional("game", OptionKind::Game);
const HANDICAP: OptionSpec = optional("handicap", HANDICAPS);
const ID: OptionSpec = optional("id", OptionKind::Id);
const LENGTH: OptionSpec = optional("length", OptionKind::Text);
const LEVEL: OptionSpec = optional("level", OptionKind::Number(Level::HIGHEST));
const MOVE: OptionSpec = optional("move", OptionKind::Text);
const MOVES: OptionSpec = optional("moves", OptionKind::Moves);
const NUMBER: OptionSpec = optional("number", OptionKind::Number(100_000));
const OPPONENT: OptionSpec = optional("opponent", OptionKind::Person);
const PACE: OptionSpec = optional("pace", OptionKind::Length);
const NUMBER_IN_FILE: OptionSpec = by_name("number", OptionKind::Number(1_000_000));
const PAGE: OptionSpec = optional("page", OptionKind::Number(100_000));
const PERIOD: OptionSpec = optional("period", OptionKind::Period);
const PLAYER: OptionSpec = optional("player", OptionKind::Person);
const POINT: OptionSpec = by_name("point", OptionKind::Number(3));
const RATED: OptionSpec = optional("rated", OptionKind::YesNo);
const REQUIRED_ACTION: OptionSpec = required("action", ADMIN_ACTIONS);
const REQUIRED_GAME: OptionSpec = required("game", OptionKind::Game);
const REQUIRED_MOVE: OptionSpec = required("move", OptionKind::Move);
const REQUIRED_PLAYER: OptionSpec = required("player", OptionKind::Person);
const RETRY: OptionSpec = by_name("retry", OptionKind::Number(100_000));
const REVIEW_STEP: OptionSpec = by_name("step", OptionKind::Number(100_000));
const RESULT: OptionSpec = optional("result", RESULTS);
const SCOPE: OptionSpec = optional("scope", SCOPES);
const SIDE: OptionSpec = optional("side", SIDES);
const SQUARE: OptionSpec = optional("square", OptionKind::Square);
const STEP: OptionSpec = optional("step", OptionKind::Number(20));
const TEXT: OptionSpec = by_name("text", OptionKind::Document);
const TOURNAMENT_ID: OptionSpec = optional("id", OptionKind::Tournament);
const VERSUS: OptionSpec = optional("versus", OptionKind::Person).also_called(&["vs"]);
const WHAT: OptionSpec = optional("what", EXPORTS);
const WHICH_FILE: OptionSpec = optional("what", TOURNAMENT_FILES);
const WHOSE: OptionSpec = optional("whose", OptionKind::Whose);
const WHOSE_HISTORY: OptionSpec = optional("player", OptionKind::Whose);

const CHALLENGE: &[OptionSpec] = &[REQUIRED_GAME, OPPONENT, SIDE, PACE, RATED, HANDICAP];
const INVITE: &[OptionSpec] = &[REQUIRED_GAME, SIDE, PACE, RATED, HANDICAP];
const PUZZLE: &[OptionSpec] = &[
    GAME,
    NUMBER,
    optional("theme", OptionKind::PuzzleTheme).also_called(&["themes", "motyw"]),
    by_name("rating", OptionKind::Number(4000)).also_called(&["elo", "ranking"]),
    by_name("lichess", OptionKind::Text),
];

const TOURNAMENT_TERMS: &[OptionSpec] = &[
    REQUIRED_GAME,
    optional("format", FORMATS),
    PACE,
    optional("rounds", OptionKind::Number(Tournament::MOST_ROUNDS)),
    optional("starts", OptionKind::Start).also_called(&["start"]),
    optional("repeat", REPEATS),
    optional("name", OptionKind::Name),
];
const SETTINGS: &[OptionSpec] = &[
    by_name("language", LANGUAGES).also_called(&["lang"]),
    by_name("timezone", OptionKind::Zone).also_called(&["tz", "zone"]),
    by_name("quiet", OptionKind::Text).also_called(&["quiethours"]),
    by_name("reminders", REMINDERS).also_called(&["reminder"]),
    by_name("theme", THEMES),
    by_name("challenges", CHALLENGERS),
    by_name("server-language", LANGUAGES),
    by_name("channels", CHANNEL_CHANGES),
    by_name("pace", OptionKind::Length),
    by_name("threads", OptionKind::YesNo),
    by_name("tidy", OptionKind::YesNo),
    by_name("puzzle", OptionKind::YesNo),
    by_name("confirm", OptionKind::YesNo),
    by_name("puzzle-hour", OptionKind::Text).also_called(&["puzzletime", "hour"]),
    by_name("puzzle-game", PUZZLE_GAMES),
    by_name("tournaments", ORGANISERS).also_called(&["tournament"]),
    by_name("lobby", OptionKind::YesNo),
    by_name("space", OptionKind::YesNo).only_on(Platform::Matrix),
    by_name("pieces", PIECE_SETS).also_called(&["piece", "pieceset"]),
];

const ADMIN_ACTIONS: OptionKind = OptionKind::Choice(&[
    &["void"],
    &["end"],
    &["bar", "ban"],
    &["unbar", "unban"],
    &["rebuild"],
]);
const CHALLENGERS: OptionKind = OptionKind::Choice(&[
    &["anyone", "everyone", "all"],
    &["known", "friends"],
    &["nobody", "none", "off"],
]);
const CHANNEL_CHANGES: OptionKind =
    OptionKind::Choice(&[&["add", "here"], &["remove"], &["all", "any"]]);
const EXPORTS: OptionKind = OptionKind::Choice(&[
    &["game", "partia"],
    &["all", "data", "json", "everything", "me", "wszystko"],
]);
const FORMATS: OptionKind = OptionKind::Choice(&[
    &[
        "round-robin",
        "rr",
        "all-play-all",
        "league",
        "kołowy",
        "każdy z każdym",
    ],
    &["swiss", "szwajcarski"],
    &["knockout", "ko", "elimination", "pucharowy"],
]);
const HANDICAPS: OptionKind = OptionKind::Choice(&[
    &["lance", "香落ち"],
    &["right-lance", "右香落ち"],
    &["bishop", "角落ち"],
    &["rook", "飛車落ち"],
    &["rook-lance", "rook and lance", "飛香落ち"],
    &["two-piece", "2-piece", "two pieces", "二枚落ち"],
    &["three-piece", "3-piece", "three pieces", "三枚落ち"],
    &["four-piece", "4-piece", "four pieces", "四枚落ち"],
    &["five-piece", "5-piece", "five pieces", "五枚落ち"],
    &["six-piece", "6-piece", "six pieces", "六枚落ち"],
    &["seven-piece", "7-piece", "seven pieces", "左七枚落ち"],
    &["eight-piece", "8-piece", "eight pieces", "八枚落ち"],
    &["ten-piece", "10-piece", "ten pieces", "十枚落ち"],
]);
const LANGUAGES: OptionKind = OptionKind::Choice(&[
    &["auto", "automatic"],
    &["en", "english", "angielski"],
    &["pl", "polish", "polski"],
]);
const ORGANISERS: OptionKind = OptionKind::Choice(&[
    &["anyone", "everyone", "all", "wszyscy"],
    &["managers", "moderators", "mods", "admins", "moderatorzy"],
]);
const PIECE_SETS: OptionKind = OptionKind::Choice(&[
    &[
        "readable",
        "pictures",
        "international",
        "western",
        "symbols",
        "czytelne",
        "obrazki",
    ],
    &[
        "traditional",
        "characters",
        "kanji",
        "hanzi",
        "hanja",
        "tradycyjne",
        "znaki",
    ],
]);
const PUZZLE_GAMES: OptionKind = OptionKind::Choice(&[
    &["any", "all", "every", "wszystkie"],
    &["atoms", "atomy"],
    &["byte"],
    &["gounki"],
    &["isotopes", "izotopy"],
    &["radioactive", "radioaktywne"],
    &["radioactive-1981", "radioaktywne 1981"],
    &["byte10", "byte 10x10"],
    &["chess", "szachy"],
    &["polish", "polish draughts", "warcaby polskie"],
    &["brazilian", "brazilian draughts", "warcaby klasyczne"],
    &["english", "english draughts", "checkers"],
    &["chaturanga", "czaturanga"],
    &["makruk"],
    &["xiangqi"],
    &["janggi"],
    &["shogi"],
]);
const REMINDERS: OptionKind = OptionKind::Choice(&[
    &["channel", "on", "kanał"],
    &["dm", "direct", "private", "direct message"],
    &["off", "none", "no", "never", "brak"],
]);
const REPEATS: OptionKind = OptionKind::Choice(&[
    &["weekly", "every week", "co tydzień"],
    &["monthly", "every month", "co miesiąc"],
    &["never", "no", "none", "off", "once", "nie"],
]);
const RESULTS: OptionKind = OptionKind::Choice(&[
    &["white", "w", "białe", "red", "cho", "sente"],
    &["black", "b", "czarne", "han", "gote"],
    &["draw", "remis"],
]);
const SCOPES: OptionKind = OptionKind::Choice(&[
    &["here", "server", "local", "tutaj"],
    &["global", "world", "globalny"],
]);
const SIDES: OptionKind = OptionKind::Choice(&[
    &["white", "w", "białe"],
    &["black", "b", "czarne", "黑"],
    &["random", "any", "either", "losowo"],
    &["red", "czerwone", "红", "紅"],
    &["cho", "초", "楚"],
    &["han", "한", "漢"],
    &["sente", "先手", "shitate", "下手"],
    &["gote", "後手", "uwate", "上手"],
]);
const THEMES: OptionKind =
    OptionKind::Choice(&[&["wood", "brown"], &["green"], &["blue"], &["grey", "gray"]]);

const IMPORT: &[OptionSpec] = &[
    FILE,
    TEXT,
    OPPONENT,
    SIDE,
    GAME,
    LEVEL,
    NUMBER_IN_FILE,
    ENCODING,
];

const TOURNAMENT_FILES: OptionKind =
    OptionKind::Choice(&[&["games", "pgn", "pdn", "partie"], &["trf"]]);

impl CommandSpec {
    /// The bot's command or subcommand that has this full name, in any case.
    pub fn named(typed: &str) -> Result<&'static CommandSpec, Refusal> {
        CommandSpec::find(COMMANDS, typed)
    }
}

/// What `/help` takes in place of a command's name, to list them all.
pub const ALL_COMMANDS: &str = "all";

/// Builds `/help`. It is here, and not with the other builders, because it reads the table.
fn help(values: &OptionValues) -> Result<Command, Refusal> {
    let means_all = |typed| matches!(&*fold(typed), ALL_COMMANDS | "commands" | "wszystkie");
    let name = match values.text("command") {
        Some(typed) if means_all(typed) => Some(ALL_COMMANDS),
        Some(typed) => Some(CommandSpec::named(typed)?.name),
        None => None,
    };
    Ok(Command::Help {
        command: name.map(str::to_owned),
    })
}
