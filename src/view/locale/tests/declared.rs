//! Every text that the program can ask for. One that is missing here shows as a text that nothing
//! uses.

use std::collections::BTreeSet;

use strum::VariantNames;

use crate::coach;
use crate::command::{COMMANDS, CommandSpec, HelpSection, OptionKind};
use crate::model::{
    Cause, Challengers, ClubCause, LadderRefusal, Language, Organisers, Permission, Person,
    PieceSet, Platform, Receipt, Refusal, Reminders, Theme, TournamentRefusal, Verdict,
    VoteRefusal,
};
use crate::rules::{Action, Illegal, Kind, Reason, atoms, byte, chess, draughts, gounki, royal};
use crate::view::locale::declaration::{Declaration, Localize};
use crate::view::locale::families::{self, GameEnd, GamePage, LessonPart};
use crate::view::locale::words::Variable;
use crate::view::locale::{Phrase, Words};

const ENUMS: &[&[Declaration]] = &[
    Phrase::DECLARATIONS,
    Refusal::DECLARATIONS,
    TournamentRefusal::DECLARATIONS,
    LadderRefusal::DECLARATIONS,
    VoteRefusal::DECLARATIONS,
    Permission::DECLARATIONS,
    Illegal::DECLARATIONS,
    atoms::Fault::DECLARATIONS,
    byte::Fault::DECLARATIONS,
    gounki::Fault::DECLARATIONS,
    chess::Fault::DECLARATIONS,
    draughts::Fault::DECLARATIONS,
    royal::Fault::DECLARATIONS,
    PieceSet::DECLARATIONS,
    Receipt::DECLARATIONS,
    Action::DECLARATIONS,
    HelpSection::DECLARATIONS,
    Language::DECLARATIONS,
    Reminders::DECLARATIONS,
    Theme::DECLARATIONS,
    Challengers::DECLARATIONS,
    Organisers::DECLARATIONS,
];

/// Texts that are all given the same variables. Most families are of one text.
pub struct TextFamily {
    pub keys: Vec<String>,
    pub variables: Vec<&'static str>,
}

impl TextFamily {
    fn new(keys: Vec<String>, variables: &[(&'static str, Variable)]) -> TextFamily {
        let variables = variables.iter().map(|(name, _)| *name).collect();
        TextFamily { keys, variables }
    }
}

pub fn families() -> Vec<TextFamily> {
    // Every language has the same keys, so any can tell which texts are shared.
    let words = Words::new(Language::default(), Platform::Console);
    let mut all = vec![
        TextFamily::new(Kind::all().map(families::title_key).collect(), &[]),
        TextFamily::new(Kind::all().map(families::pitch_key).collect(), &[]),
        TextFamily::new(command_keys(words), &[]),
        TextFamily::new(lesson_keys(words), &[]),
        game_pages(words),
        game_ends(words),
    ];
    for declaration in ENUMS.iter().copied().flatten() {
        all.push(TextFamily {
            keys: vec![declaration.key.to_owned()],
            variables: declaration.variables.to_vec(),
        });
    }
    all
}

pub fn keys() -> BTreeSet<String> {
    let families = families().into_iter();
    families.flat_map(|family| family.keys).collect()
}

fn any_game() -> Kind {
    Kind::all().next().unwrap()
}

fn command_keys(words: Words) -> Vec<String> {
    let mut keys = Vec::new();
    for spec in COMMANDS.iter().flat_map(CommandSpec::with_subcommands) {
        keys.push(families::command_key(spec));
        for option in spec.options {
            keys.push(families::option_key(words, spec, option));
            if let OptionKind::Choice(choices) = option.kind {
                for spellings in choices {
                    keys.push(families::choice_key(words, option, spellings[0]));
                }
            }
        }
    }
    keys
}

fn lesson_keys(words: Words) -> Vec<String> {
    let mut keys = Vec::new();
    for kind in Kind::all() {
        for number in 1..=coach::lesson_count(kind) {
            let name = coach::lesson(kind, number).unwrap().name;
            for part in [LessonPart::Title, LessonPart::Task, LessonPart::Moral] {
                keys.push(families::lesson_key(words, kind, name, part));
            }
        }
    }
    keys
}

fn game_pages(words: Words) -> TextFamily {
    let mut keys = Vec::new();
    for kind in Kind::all() {
        keys.push(families::page_key(words, GamePage::Brief, kind));
        keys.push(families::page_key(words, GamePage::Rules, kind));
    }
    TextFamily::new(keys, &families::page_variables(words, any_game()))
}

fn game_ends(words: Words) -> TextFamily {
    let causes = Reason::VARIANTS.iter().chain(ClubCause::VARIANTS);
    let keys = causes.map(|cause| families::end_key(cause)).collect();
    let anyone = &Person::new("ann", "Ann");
    let any_end = GameEnd {
        cause: Cause::Club(ClubCause::Agreement),
        verdict: Verdict::Draw,
        kind: any_game(),
        winner: anyone,
        loser: anyone,
        late: anyone,
    };
    TextFamily::new(keys, &families::end_variables(words, &any_end))
}
