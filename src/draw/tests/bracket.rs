//! The matches of a knockout.

use image::RgbImage;

use super::{Change, awkward_texts, difference_on_a_phone, drawn};
use crate::draw::theme::MUTED;
use crate::draw::{Bracket, BracketRound, BracketSlot, Drawing};

fn undecided(rounds: usize) -> Vec<BracketRound> {
    let round = |rounds_after: usize| BracketRound {
        name: String::new(),
        matches: vec![Default::default(); 1 << rounds_after],
    };
    (0..rounds).rev().map(round).collect()
}

fn picture(rounds: Vec<BracketRound>) -> RgbImage {
    drawn(Drawing::Bracket(Bracket {
        title: "Cup".into(),
        subtitle: String::new(),
        rounds,
    }))
}

/// Sixteen players, of whom only this one is known.
fn picture_with(slot: BracketSlot) -> RgbImage {
    let mut rounds = undecided(4);
    rounds[0].matches[0][0] = slot;
    picture(rounds)
}

fn slot(name: &str, score: &str) -> BracketSlot {
    BracketSlot {
        name: name.into(),
        score: score.into(),
        ..BracketSlot::default()
    }
}

#[test]
fn no_match_or_name_of_a_round_hides_another() {
    let blank = picture(undecided(4));
    let mut parts = Vec::new();
    for round in 0..4 {
        let mut named = undecided(4);
        named[round].name = "Wg".repeat(20);
        parts.push(Change::between(&blank, &picture(named)));
        // The lower half mirrors the upper.
        for index in 0..undecided(4)[round].matches.len().div_ceil(2) {
            let mut filled = undecided(4);
            filled[round].matches[index].fill(BracketSlot {
                is_out: true,
                ..slot(&"W".repeat(40), "1½")
            });
            parts.push(Change::between(&blank, &picture(filled)));
        }
    }
    for (index, part) in parts.iter().enumerate() {
        let is_clear = parts[..index].iter().all(|other| !part.overlaps(*other));
        assert!(is_clear && part.right < 680, "{part:?}");
    }
}

#[test]
fn a_name_keeps_eight_letters_and_stays_clear_of_its_score() {
    let named = |name: &str| picture_with(slot(name, "1½"));
    assert!(named("Aleksandra the Great") != named("Aleksanbra the Great"));
    assert!(named("") != picture_with(slot("", "1…")));
    let name = Change::between(&named(""), &named(&"i".repeat(60)));
    let score = Change::between(&named(""), &picture_with(slot("", "")));
    assert!(!name.overlaps(score));
}

#[test]
fn a_winner_shows_without_colour_even_without_a_score() {
    for score in ["1", ""] {
        let playing = slot("ann", score);
        let winner = BracketSlot {
            has_won: true,
            ..playing.clone()
        };
        let different = difference_on_a_phone(&picture_with(playing), &picture_with(winner));
        assert!(different >= 200, "{different}");
    }
}

#[test]
fn a_line_leads_on_from_every_match_but_the_final() {
    for rounds in 1..=4 {
        let blank = picture(undecided(rounds));
        for round in 0..rounds {
            let mut filled = undecided(rounds);
            for slot in &mut filled[round].matches[0] {
                slot.is_out = true;
            }
            let inside = Change::between(&blank, &picture(filled));
            let beside = (inside.right + 8, (inside.top + inside.bottom).div_ceil(2));
            assert_eq!(blank[beside].0 == MUTED, round + 1 < rounds);
        }
    }
}

#[test]
fn any_bracket_can_be_drawn() {
    for (text, matches) in awkward_texts().into_iter().zip([1, 0, 3, 20, 2]) {
        let round = BracketRound {
            name: text.clone(),
            matches: vec![[slot(&text, &text), slot("", &text)]; matches],
        };
        for rounds in [0, 1, 70] {
            picture(vec![round.clone(); rounds]);
        }
    }
}
