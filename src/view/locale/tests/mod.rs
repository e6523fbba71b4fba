//! Checks the declared texts against the locale files of every language.

mod declared;
mod written;

use std::collections::BTreeSet;

use strum::{VariantArray, VariantNames};

use super::words::PLATFORM;
use super::{Phrase, Words};
use crate::model::{
    ClubCause, LadderRefusal, Language, Permission, Platform, Receipt, Refusal, TournamentRefusal,
    VoteRefusal,
};
use crate::rules::{Action, Illegal, Kind, Reason, Side, atoms, byte, chess, draughts, gounki};
use crate::view::text::Span;
use written::Locale;

fn locales() -> Vec<Locale> {
    Language::VARIANTS.iter().copied().map(Locale::of).collect()
}

#[track_caller]
fn assert_none(problems: &[String]) {
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

#[test]
fn every_declared_text_is_written_in_every_language() {
    let mut problems = Vec::new();
    for locale in locales() {
        for key in declared::keys() {
            if !locale.has(&key) {
                problems.push(format!("{:?} lacks {key}", locale.language));
            }
        }
    }
    assert_none(&problems);
}

#[test]
fn every_written_text_is_declared_or_part_of_one_that_is() {
    let mut problems = Vec::new();
    for locale in locales() {
        let used: BTreeSet<&str> = declared::keys()
            .iter()
            .flat_map(|key| locale.with_parts(key))
            .collect();
        for key in locale.keys().filter(|key| !used.contains(key)) {
            problems.push(format!("nothing uses {key} in {:?}", locale.language));
        }
    }
    assert_none(&problems);
}

#[test]
fn no_text_uses_a_variable_that_it_is_not_given() {
    let mut problems = Vec::new();
    for locale in locales() {
        let language = locale.language;
        for family in declared::families() {
            let is_given = |name: &str| name == PLATFORM || family.variables.contains(&name);
            for key in &family.keys {
                for name in locale.variables(key) {
                    if !is_given(name) {
                        problems.push(format!("{key} in {language:?} is not given ${name}"));
                    }
                }
            }
        }
    }
    assert_none(&problems);
}

#[test]
fn every_variable_that_is_given_is_used_in_some_language() {
    let locales = locales();
    let mut problems = Vec::new();
    for family in declared::families() {
        let mut used = BTreeSet::new();
        for locale in &locales {
            used.extend(family.keys.iter().flat_map(|key| locale.variables(key)));
        }
        for name in family.variables.iter().filter(|name| !used.contains(*name)) {
            problems.push(format!("no language uses ${name} in {:?}", family.keys));
        }
    }
    assert_none(&problems);
}

#[test]
fn every_language_has_every_text_and_no_variable_of_its_own() {
    let english = Locale::of(Language::English);
    for other in locales() {
        let language = other.language;
        let missing: Vec<_> = english.keys().filter(|key| !other.has(key)).collect();
        assert!(missing.is_empty(), "{language:?} lacks {missing:?}");
        assert_eq!(other.keys().count(), english.keys().count(), "{language:?}");
        for key in other.keys() {
            let variables = other.variables(key);
            assert!(variables.is_subset(&english.variables(key)), "{key}");
        }
    }
}

/// Each text that lacks a branch for a side of a game whose sides have these names. Fluent would
/// take the default branch, and so name the wrong side.
fn missing_side_words(side_name: impl Fn(Side) -> &'static str) -> Vec<String> {
    let mut problems = Vec::new();
    for locale in locales() {
        let language = locale.language;
        for key in locale.keys() {
            for selection in locale.selections(key) {
                for &side in sides_named_by(selection.variable) {
                    let name = side_name(side);
                    if !selection.branches.contains(&name) {
                        problems.push(format!("{key} in {language:?} lacks [{name}]"));
                    }
                }
            }
        }
    }
    problems
}

fn sides_named_by(variable: &str) -> &'static [Side] {
    match variable {
        "side" => &Side::BOTH,
        "white_side" => &[Side::White],
        "black_side" => &[Side::Black],
        _ => &[],
    }
}

#[test]
fn every_side_of_every_game_has_its_words_in_every_language() {
    for kind in Kind::all() {
        assert_none(&missing_side_words(|side| kind.side_name(side)));
    }
}

#[test]
fn a_side_without_words_is_found_out() {
    let problems = missing_side_words(|side| side.pick("mauve", "black"));
    for key in ["side-name", "heading", "your-move", "challenge-terms"] {
        let expected = format!("{key} in Polish lacks [mauve]");
        assert!(problems.contains(&expected), "{problems:?}");
    }
}

#[test]
fn every_variant_has_its_text() {
    let nested = [
        "atoms",
        "byte",
        "gounki",
        "chess",
        "royal",
        "draughts",
        "illegal",
        "compelled",
        "import-from-list",
        "tournament",
        "ladder",
        "vote",
    ];
    let families: [(&str, &[&str]); 16] = [
        ("refusal", Refusal::VARIANTS),
        ("refusal-tournament", TournamentRefusal::VARIANTS),
        ("refusal-ladder", LadderRefusal::VARIANTS),
        ("refusal-vote", VoteRefusal::VARIANTS),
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
        ("illegal", crate::rules::royal::Fault::VARIANTS),
    ];
    for &language in Language::VARIANTS {
        let words = Words::new(language, Platform::Discord);
        for (prefix, names) in families {
            for name in names.iter().filter(|name| !nested.contains(name)) {
                let key = format!("{prefix}-{name}");
                assert!(words.has(&key), "{key} in {language:?}");
            }
        }
    }
}

#[test]
fn what_people_wrote_is_never_markup() {
    let typed = "<b>`x`{ $typed }\u{e000}";
    let refusal = Refusal::BadSquare {
        typed: typed.to_owned(),
    };
    let text = Words::new(Language::English, Platform::Matrix).text(refusal);
    assert_eq!(text.spans[1], Span::Quoted(typed.to_owned()));
}

#[test]
fn commands_take_the_platforms_prefix() {
    let command_on = |platform| {
        let text = Words::new(Language::English, platform).text(Phrase::GamesNone);
        text.spans[1].clone()
    };
    assert_eq!(
        [Platform::Discord, Platform::Matrix].map(command_on),
        ["/challenge", "!challenge"].map(|code| Span::Code(code.into()))
    );
}

#[test]
fn every_way_to_end_has_its_words_for_the_banner() {
    for locale in locales() {
        let branches = &locale.selections("banner-cause")[0].branches;
        for cause in Reason::VARIANTS.iter().chain(ClubCause::VARIANTS) {
            assert!(branches.contains(cause), "{cause} in {:?}", locale.language);
        }
    }
}

#[test]
fn every_piece_and_handicap_has_its_words() {
    let pieces = Kind::all().flat_map(|kind| {
        // A weight is named for each piece.
        let names = kind.start().feature_names().into_iter();
        names.filter_map(move |name| {
            Some(format!(
                "{}-{}",
                kind.id(),
                name.strip_prefix("held piece=")?
            ))
        })
    });
    let pieces: Vec<String> = pieces.collect();
    let handicaps = Kind::all().flat_map(Kind::handicaps);
    let handicaps: Vec<String> = handicaps.map(|handicap| handicap.id.to_owned()).collect();
    for locale in locales() {
        for (key, branches) in [
            ("piece-name", &pieces),
            ("piece-moves", &pieces),
            ("handicap", &handicaps),
        ] {
            let written = BTreeSet::from_iter(locale.selections(key)[0].branches.iter().copied());
            assert_eq!(
                written,
                branches.iter().map(String::as_str).collect(),
                "{key}"
            );
        }
    }
}
