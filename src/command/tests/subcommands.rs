//! Subcommands, on declarations of their own, so that a new real one changes no test.

use super::{Anyone, parse};
use crate::command::option::{OptionKind, OptionSpec, optional, required};
use crate::command::parser::parse_among;
use crate::command::spec::HelpSection::Start;
use crate::command::spec::{CommandSpec, command, parent};
use crate::command::{COMMANDS, build};
use crate::model::{Command, Refusal};

const GAME: OptionSpec = optional("game", OptionKind::Game);
const ID: OptionSpec = optional("id", OptionKind::Id);
const LEVEL: OptionSpec = optional("level", OptionKind::Number(8));
const MOVE: OptionSpec = required("move", OptionKind::Move);
const PLAYER: OptionSpec = optional("player", OptionKind::Person);
const REQUIRED_GAME: OptionSpec = required("game", OptionKind::Game);
const SCOPE: OptionSpec = optional("scope", OptionKind::Choice(&[&["here"], &["global"]]));
const SIDE: OptionSpec = optional("side", OptionKind::Choice(&[&["white"], &["black"]]));
const VERSUS: OptionSpec = optional("versus", OptionKind::Person);
const WHOSE: OptionSpec = optional("whose", OptionKind::Whose);

/// Each subcommand builds one of the bot's real commands, so a test can tell which was read.
#[rustfmt::skip]
pub static WITH_SUBCOMMANDS: &[CommandSpec] = &[
    command(Start, "games", &[WHOSE], build::games),
    parent(Start, "ladder", &[
        command(Start, "ladder show",  &[GAME],                 build::rules).by_default(),
        command(Start, "ladder rank",  &[PLAYER, GAME, VERSUS, SCOPE], build::profile),
        command(Start, "ladder chest", &[WHOSE],                build::games),
    ]),
    parent(Start, "vote", &[
        command(Start, "vote start", &[REQUIRED_GAME, LEVEL, SIDE], build::practice),
        command(Start, "vote move",  &[MOVE, ID],                   build::make_move),
    ]),
];

fn parse_example(line: &str) -> Result<Command, Refusal> {
    parse_among(WITH_SUBCOMMANDS, line, &Anyone)
}

#[track_caller]
fn assert_means(line: &str, real_line: &str) {
    assert_eq!(parse_example(line), Ok(parse(real_line).unwrap()), "{line}");
}

#[test]
fn a_subcommand_has_options_of_its_own() {
    assert_means("vote start byte 3", "practice byte 3");
    assert_means("Vote  START level:3 byte", "practice byte 3");
    assert_means("vote move c3 d4 #7", "move c3 d4 #7");
    assert_means("ladder rank @bob atoms", "profile @bob atoms");
    assert_means("games", "games");
}

#[test]
fn the_default_subcommand_may_be_left_out() {
    assert_means("ladder", "rules");
    assert_means("ladder show", "rules");
    assert_means("ladder show byte 10", "rules byte10");
    assert_means("ladder byte 10", "rules byte10");
    assert_means("ladder game:atoms", "rules atoms");
}

#[test]
fn a_value_is_not_taken_for_a_slip_of_a_subcommand() {
    assert_means("ladder chess", "rules chess");
    assert_means("ladder chest", "games");
}

#[test]
fn a_slip_of_a_subcommand_gets_the_one_meant() {
    for (line, typed, meant) in [
        ("vote strat byte", "vote strat", "vote start"),
        ("ladder rnak @bob", "ladder rnak", "ladder rank"),
    ] {
        let refusal = Refusal::UnknownCommand {
            typed: typed.to_owned(),
            suggestion: Some(meant.to_owned()),
        };
        assert_eq!(parse_example(line), Err(refusal));
    }
}

#[test]
fn a_missing_or_unknown_subcommand_gets_the_choices() {
    let missing = Refusal::MissingOption {
        option: "subcommand".to_owned(),
        usage: "vote start|move".to_owned(),
    };
    assert_eq!(parse_example("vote"), Err(missing));
    let unknown = Refusal::BadChoice {
        option: "subcommand".to_owned(),
        typed: "byte".to_owned(),
        choices: vec!["start".to_owned(), "move".to_owned()],
    };
    assert_eq!(parse_example("vote byte"), Err(unknown));
}

#[test]
fn a_refusal_shows_the_subcommands_own_usage() {
    let missing = Refusal::MissingOption {
        option: "game".to_owned(),
        usage: "vote start game [level] [side]".to_owned(),
    };
    assert_eq!(parse_example("vote start level:2"), Err(missing));
    let extra = Refusal::ExtraWords {
        typed: "please".to_owned(),
        usage: "ladder [show] [game]".to_owned(),
    };
    assert_eq!(parse_example("ladder atoms please"), Err(extra));
}

#[test]
fn a_command_and_its_subcommands_are_found_by_their_full_names() {
    let usage = |name| CommandSpec::find(WITH_SUBCOMMANDS, name).map(CommandSpec::usage);
    assert_eq!(usage("ladder").unwrap(), "ladder [show|rank|chest]");
    assert_eq!(
        usage("Ladder Rank").unwrap(),
        "ladder rank [player] [game] [versus] [scope]"
    );
    assert!(usage("rank").is_err());
}

#[test]
fn a_command_takes_a_file_if_a_subcommand_does() {
    const FILE: OptionSpec = optional("file", OptionKind::File);
    const LOAD: &[CommandSpec] = &[command(
        Start,
        "ladder load",
        &[FILE],
        build::import::import,
    )];
    assert!(parent(Start, "ladder", LOAD).takes_file());
    assert!(!WITH_SUBCOMMANDS.iter().any(CommandSpec::takes_file));
}

#[test]
fn each_subcommand_is_named_after_its_command_and_has_none_of_its_own() {
    for spec in COMMANDS.iter().chain(WITH_SUBCOMMANDS) {
        assert_eq!(spec.name, spec.short_name());
        for subcommand in spec.subcommands {
            let words: Vec<_> = subcommand.name.split(' ').collect();
            assert_eq!(words, [spec.name, subcommand.short_name()]);
            assert!(subcommand.subcommands.is_empty(), "{}", subcommand.name);
        }
    }
}
