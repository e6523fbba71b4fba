//! Every command with its options, in the order of the help.
//!
//! The locale files describe them, as `command-<name>` and `option-<name>`. Options keep their
//! order for good, since typed text gives them by position: add a new one last.

use super::build;
use super::option::{Opt, Shape, Spellings, by_name, optional, required};
use super::spec::Group::{Keep, Learn, Manage, Play, Start};
use super::spec::{Spec, command};
use super::values::OptionValues;
use crate::model::{Command, Level, Refusal};

// One row a command: its heading in the help, its name, its options, and what reads them.
#[rustfmt::skip]
pub static COMMANDS: &[Spec] = &[
    command(Start,  "challenge",   &[REQUIRED_GAME, OPPONENT, SIDE, PACE, RATED], build::challenge),
    command(Start,  "accept",      &[ID],                                         build::accept),
    command(Start,  "decline",     &[ID],                                         build::decline),
    command(Start,  "cancel",      &[ID],                                         build::cancel),
    command(Start,  "practice",    &[REQUIRED_GAME, LEVEL, SIDE],                 build::practice),

    command(Play,   "move",        &[REQUIRED_MOVE, ID],                          build::make_move),
    command(Play,   "board",       &[ID],                                         build::board),
    command(Play,   "moves",       &[SQUARE, ID],                                 build::moves),
    command(Play,   "resign",      &[ID],                                         build::resign),
    command(Play,   "draw",        &[ID],                                         build::draw),
    command(Play,   "takeback",    &[ID],                                         build::takeback),
    command(Play,   "if",          &[MOVES, ID],                                  build::conditions),
    command(Play,   "games",       &[],                                           build::games),
    command(Play,   "vacation",    &[LENGTH],                                     build::vacation),

    command(Learn,  "help",        &[COMMAND],                                    help),
    command(Learn,  "rules",       &[GAME],                                       build::rules),
    command(Learn,  "learn",       &[GAME, STEP],                                 build::learn),
    command(Learn,  "puzzle",      &[GAME, NUMBER],                               build::puzzle),
    command(Learn,  "answer",      &[MOVE],                                       build::answer),
    command(Learn,  "hint",        &[ID],                                         build::hint),
    command(Learn,  "review",      &[ID, POINT],                                  build::review),

    command(Keep,   "leaderboard", &[GAME, PERIOD, PAGE],                         build::leaderboard),
    command(Keep,   "profile",     &[PLAYER, GAME],                               build::profile),
    command(Keep,   "export",      &[ID, WHAT, FROM],                             build::export),
    command(Keep,   "replay",      &[ID],                                         build::replay),
    command(Keep,   "import",      &[FILE, TEXT, OPPONENT, SIDE, GAME, LEVEL],    build::import),

    command(Manage, "settings",    SETTINGS,                                      build::settings),
    command(Manage, "admin",       &[REQUIRED_ACTION, ID, PLAYER, RESULT],        build::admin)
        .for_managers(),
    command(Manage, "forget-me",   &[CONFIRM],                                    build::forget_me),
];

const COMMAND: Opt = optional("command", Shape::Text);
const CONFIRM: Opt = optional("confirm", Shape::YesNo);
const FILE: Opt = optional("file", Shape::File);
const FROM: Opt = by_name("from", Shape::Number(u32::MAX));
const GAME: Opt = optional("game", Shape::Game);
const ID: Opt = optional("id", Shape::Id);
const LENGTH: Opt = optional("length", Shape::Text);
const LEVEL: Opt = optional("level", Shape::Number(Level::HIGHEST));
const MOVE: Opt = optional("move", Shape::Text);
const MOVES: Opt = optional("moves", Shape::Moves);
const NUMBER: Opt = optional("number", Shape::Number(100_000));
const OPPONENT: Opt = optional("opponent", Shape::Person);
const PACE: Opt = optional("pace", Shape::Length);
const PAGE: Opt = optional("page", Shape::Number(100_000));
const PERIOD: Opt = optional("period", PERIODS);
const PLAYER: Opt = optional("player", Shape::Person);
const POINT: Opt = by_name("point", Shape::Number(3));
const RATED: Opt = optional("rated", Shape::YesNo);
const REQUIRED_ACTION: Opt = required("action", ADMIN_ACTIONS);
const REQUIRED_GAME: Opt = required("game", Shape::Game);
const REQUIRED_MOVE: Opt = required("move", Shape::Move);
const RESULT: Opt = optional("result", RESULTS);
const SIDE: Opt = optional("side", SIDES);
const SQUARE: Opt = optional("square", Shape::Square);
const STEP: Opt = optional("step", Shape::Number(8));
const TEXT: Opt = by_name("text", Shape::Document);
const WHAT: Opt = optional("what", EXPORTS);

const SETTINGS: &[Opt] = &[
    by_name("language", LANGUAGES).also_called(&["lang"]),
    by_name("timezone", Shape::Zone).also_called(&["tz", "zone"]),
    by_name("quiet", Shape::Text).also_called(&["quiethours"]),
    by_name("reminders", REMINDERS).also_called(&["reminder"]),
    by_name("theme", THEMES),
    by_name("challenges", CHALLENGERS),
    by_name("server-language", LANGUAGES),
    by_name("channels", CHANNEL_CHANGES),
    by_name("pace", Shape::Length),
    by_name("threads", Shape::YesNo),
    by_name("tidy", Shape::YesNo),
    by_name("puzzle", Shape::YesNo),
];

const WHITE: Spellings = &["white", "w", "białe"];
const BLACK: Spellings = &["black", "b", "czarne"];

const ADMIN_ACTIONS: Shape = Shape::Choice(&[
    &["void"],
    &["end"],
    &["bar", "ban"],
    &["unbar", "unban"],
    &["rebuild"],
]);
const CHALLENGERS: Shape = Shape::Choice(&[
    &["anyone", "everyone", "all"],
    &["known", "friends"],
    &["nobody", "none", "off"],
]);
const CHANNEL_CHANGES: Shape = Shape::Choice(&[&["add", "here"], &["remove"], &["all", "any"]]);
const EXPORTS: Shape = Shape::Choice(&[
    &["game", "partia"],
    &["all", "data", "json", "everything", "me", "wszystko"],
]);
const LANGUAGES: Shape = Shape::Choice(&[
    &["auto", "automatic"],
    &["en", "english", "angielski"],
    &["pl", "polish", "polski"],
]);
const PERIODS: Shape = Shape::Choice(&[
    &["all-time", "all", "overall", "ever"],
    &["month", "this month", "monthly", "miesiąc"],
]);
const REMINDERS: Shape = Shape::Choice(&[
    &["channel", "on", "kanał"],
    &["dm", "direct", "private", "direct message"],
    &["off", "none", "no", "never", "brak"],
]);
const RESULTS: Shape = Shape::Choice(&[WHITE, BLACK, &["draw", "remis"]]);
const SIDES: Shape = Shape::Choice(&[WHITE, BLACK, &["random", "any", "either", "losowo"]]);
const THEMES: Shape =
    Shape::Choice(&[&["wood", "brown"], &["green"], &["blue"], &["grey", "gray"]]);

impl Spec {
    /// The bot's command or subcommand that has this full name, in any case.
    pub fn named(typed: &str) -> Result<&'static Spec, Refusal> {
        Spec::find(COMMANDS, typed)
    }
}

/// Builds `/help`. It is here, and not with the other builders, because it reads the table.
fn help(values: &OptionValues) -> Result<Command, Refusal> {
    let spec = values.text("command").map(Spec::named).transpose()?;
    Ok(Command::Help {
        command: spec.map(|spec| spec.name.to_owned()),
    })
}
