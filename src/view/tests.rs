use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use strum::{VariantArray, VariantNames};

use super::*;
use crate::command::COMMANDS;
use crate::model::*;
use crate::rules::{Action, Illegal, Kind, Reason, atoms, byte, chess, draughts, gounki};

fn each_language() -> impl Iterator<Item = Words> {
    Language::VARIANTS
        .iter()
        .map(|&language| Words::new(language, Platform::Discord))
}

#[test]
fn every_variant_has_its_text() {
    let nested = [
        "atoms",
        "byte",
        "gounki",
        "chess",
        "draughts",
        "illegal",
        "compelled",
    ];
    let families: [(&str, &[&str]); 12] = [
        ("refusal", Refusal::VARIANTS),
        ("done", Receipt::VARIANTS),
        ("permission", Permission::VARIANTS),
        ("action", Action::VARIANTS),
        ("end", Reason::VARIANTS),
        ("end", ClubCause::VARIANTS),
        ("illegal", Illegal::VARIANTS),
        ("illegal", atoms::Fault::VARIANTS),
        ("illegal", byte::Fault::VARIANTS),
        ("illegal", gounki::Fault::VARIANTS),
        ("illegal", chess::Fault::VARIANTS),
        ("illegal", draughts::Fault::VARIANTS),
    ];
    for words in each_language() {
        for (prefix, names) in families {
            for name in names.iter().filter(|name| !nested.contains(name)) {
                assert!(
                    words.has(&format!("{prefix}-{name}")),
                    "{prefix}-{name} in {:?}",
                    words.language
                );
            }
        }
    }
}

/// Each text's name, with the variables that it uses.
fn texts(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut texts, mut name) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in words::files(language)
        .iter()
        .flat_map(|file| file.lines())
        .filter(|line| !line.starts_with('#'))
    {
        if line.starts_with(char::is_alphabetic) {
            name = line.split(' ').next().unwrap();
        }
        let variables = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split([' ', '}']).next());
        texts.entry(name).or_default().extend(variables);
    }
    texts.remove("");
    texts
}

#[test]
fn every_language_has_every_text_and_no_variable_of_its_own() {
    let english = texts(Language::English);
    for &language in Language::VARIANTS {
        let other = texts(language);
        let missing: Vec<_> = english
            .keys()
            .filter(|name| !other.contains_key(*name))
            .collect();
        assert!(
            missing.is_empty() && other.len() == english.len(),
            "{language:?} lacks {missing:?}"
        );
        other
            .iter()
            .for_each(|(name, variables)| assert!(variables.is_subset(&english[name]), "{name}"));
    }
}

#[test]
fn polish_has_its_three_plurals() {
    let words = Words::new(Language::Polish, Platform::Discord);
    let said = [1, 2, 5, 12, 22].map(|hours| clock::pace(words, Pace(Some(hours * 3600))).bare());
    assert_eq!(
        said,
        [
            "1 godzina",
            "2 godziny",
            "5 godzin",
            "12 godzin",
            "22 godziny"
        ]
        .map(|time| format!("{time} na ruch"))
    );
}

#[test]
fn every_game_and_command_is_explained() {
    for words in each_language() {
        for kind in Kind::all() {
            assert_eq!(help::in_brief(words, kind).bare().lines().count(), 6);
            assert!(
                help::rules(words, Some(kind))
                    .text
                    .bare()
                    .contains(&words.title(kind))
            );
        }
        for spec in COMMANDS {
            assert_eq!(
                help::help(words, Some(spec.name)).bare().lines().count(),
                1 + spec.options.len()
            );
        }
    }
}

#[test]
fn what_people_wrote_is_never_markup() {
    let typed = "<b>`x`{ $typed }\u{e000}";
    let text = Words::new(Language::English, Platform::Matrix)
        .say("refusal-bad-square", json!({"typed": typed}));
    assert_eq!(text.spans[1], Span::Quoted(typed.to_owned()));
}

#[test]
fn commands_take_the_platforms_prefix() {
    let on = |platform| {
        Words::new(Language::English, platform)
            .get("games-none")
            .spans[1]
            .clone()
    };
    assert_eq!(
        [on(Platform::Discord), on(Platform::Matrix)],
        ["/challenge", "!challenge"].map(|code| Span::Code(code.into()))
    );
}

#[test]
fn every_legal_move_can_be_reached_through_the_picker() {
    use crate::command::Tap;
    let words = Words::new(Language::English, Platform::Discord);
    for kind in Kind::all() {
        let (mut game, mut rng) = (
            crate::club::tests::new_game(kind),
            fastrand::Rng::with_seed(2),
        );
        let mut board = kind.start();
        while let Some(chosen) = rng.choice(board.moves()).filter(|_| board.plies() < 45) {
            let (mut reached, mut steps) = (BTreeSet::new(), vec![None]);
            while let Some(square) = steps.pop() {
                let options = picker::choose(words, &game, square).unwrap().options;
                assert!(options.len() <= 100, "four menus hold them");
                for option in options {
                    match option.tap {
                        Tap::Piece(_, _, square) => steps.push(Some(square)),
                        Tap::Preview(_, _, notation) => assert!(reached.insert(notation)),
                        other => panic!("{other}"),
                    }
                }
            }
            assert_eq!(
                reached,
                board
                    .moves()
                    .into_iter()
                    .map(|info| info.notation)
                    .collect()
            );
            board.play(&chosen.notation).unwrap();
            game.moves.push(chosen.notation);
        }
    }
}
