//! The rule sheets, one case at a time.

use serde_json::{Value, json};

use crate::rules::{Ending, Game, Kind, Reason, Side};

pub fn game(id: &str, position: &str) -> Box<dyn Game> {
    Kind::from_id(id).unwrap().start().set_up(position).unwrap()
}

pub fn played(mut game: Box<dyn Game>, moves: &str) -> Box<dyn Game> {
    for notation in moves.split(' ') {
        game.play(notation).unwrap();
    }
    game
}

pub fn refusal(game: &dyn Game, typed: &str) -> Value {
    serde_json::to_value(game.read(typed).unwrap_err()).unwrap()
}

pub fn assert_refusals(game: &dyn Game, cases: &[(&str, &str)]) {
    for (typed, key) in cases {
        assert_eq!(refusal(game, typed)["key"], *key, "{typed}");
    }
}

#[test]
fn games_are_found_however_they_are_spelt() {
    for (typed, id) in [
        ("BYTE", "byte"),
        ("Byte 10", "byte10"),
        ("byte 10×10", "byte10"),
        ("ａｔｏｍｓ", "atoms"),
    ] {
        assert_eq!(Kind::find(typed).unwrap().id(), id);
    }
    assert_eq!(Kind::find("bite"), None);
}

#[test]
fn stalled_placing_loses() {
    let game = played(
        game("atoms", "8/8/8/8/8/8/8/8 w 0"),
        "h6 h5 h4 h7 h3 h8 h2 h1",
    );
    assert_eq!(
        game.ending(),
        Some(Ending::win(Side::Black, Reason::NoMove))
    );
}

#[test]
fn atoms_refusals_name_the_rule() {
    let placing = game("atoms", "8/8/8/3b4/3w4/8/8/8 w 2");
    assert_eq!(
        refusal(&*placing, "e4"),
        json!({"key": "drop-touches", "square": "e4", "count": 2})
    );
    assert_refusals(
        &*placing,
        &[
            ("d5", "occupied"),
            ("d4-e4", "still-placing"),
            ("k9", "off-board"),
        ],
    );
    assert_refusals(
        &*placing,
        &[
            ("pass", "cannot-pass"),
            ("hello", "unreadable"),
            ("", "unreadable"),
        ],
    );

    const MOVING: &str = "8/8/8/3b1b2/3w2w1/8/8/8 w 22";
    let moving = game("atoms", MOVING);
    assert_eq!(
        refusal(&*moving, "d4-e5"),
        json!({"key": "valence-differs", "from": "d4", "to": "e5", "has": 1, "would_have": 2})
    );
    assert_refusals(
        &*moving,
        &[
            ("d4-d2", "not-neighbour"),
            ("d5-d6", "not-yours"),
            ("a1-a2", "empty"),
        ],
    );
    assert_refusals(
        &*moving,
        &[
            ("a1", "placing-over"),
            ("d4", "unfinished"),
            ("xd4", "no-removing"),
        ],
    );
    assert_refusals(
        &*game("isotopes", MOVING),
        &[("d4-d6", "slide-blocked"), ("d4-e6", "not-in-line")],
    );
}

#[test]
fn the_two_radioactive_readings_differ() {
    let cornered = "8/8/8/8/8/8/b7/w7 w 22";
    assert_eq!(
        game("radioactive", cornered)
            .read("remove a1")
            .unwrap()
            .notation,
        "xa1"
    );
    assert_refusals(
        &*game("radioactive-1981", cornered),
        &[("xa1", "remove-needs-space")],
    );
    assert_refusals(
        &*game("radioactive", "8/8/8/8/8/6bw/bb6/wb6 w 22"),
        &[("xa1", "remove-needs-step")],
    );
}

#[test]
fn the_third_repetition_draws() {
    let round = "d4-e4 d5-e5 e4-d4 e5-d5";
    let twice = played(game("atoms", "8/8/8/3b4/3w4/8/8/8 w 22"), round);
    assert_eq!(twice.ending(), None);
    assert_eq!(
        played(twice, round).ending(),
        Some(Ending::draw(Reason::Repetition))
    );
}

/// Plays on without a win or a repetition for as long as the rules allow.
pub fn wander(mut game: Box<dyn Game>, acceptable: impl Fn(&dyn Game) -> bool) -> Box<dyn Game> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut seen = vec![game.position_text()];
    while game.ending().is_none() {
        let mut moves = game.moves();
        rng.shuffle(&mut moves);
        let fresh = moves.iter().find(|info| {
            let next = played(game.set_up(&game.position_text()).unwrap(), &info.notation);
            let visits = seen
                .iter()
                .filter(|text| **text == next.position_text())
                .count();
            next.ending().is_none() && visits < 2 && acceptable(&*next)
        });
        game.play(&fresh.unwrap().notation).unwrap();
        seen.push(game.position_text());
    }
    game
}

#[test]
fn a_hundred_plies_without_decay_draw() {
    let game = wander(game("atoms", "8/8/8/3b4/3w4/8/8/8 w 22"), |_| true);
    assert_eq!(game.plies(), 100);
    assert_eq!(game.ending(), Some(Ending::draw(Reason::NoDecay)));
}

#[test]
fn a_thousand_plies_draw() {
    let sideways = |game: &dyn Game| {
        game.diagram()
            .pieces
            .iter()
            .all(|(square, _)| square.rank % 7 == 0)
    };
    let game = wander(game("gounki", "s1s1s3/8/8/8/8/8/8/S1S1S3 w"), sideways);
    assert_eq!(game.plies(), 1000);
    assert_eq!(game.ending(), Some(Ending::draw(Reason::TooLong)));
}

#[test]
fn byte_merges_need_no_level_when_it_is_clear() {
    let read = |position, typed| game("byte", position).read(typed).unwrap().notation;
    assert_eq!(read("8/8/8/8/3(bbb)4/2(bw)5/8/8 w 0-0", "c3-d4"), "c3:2-d4");
    assert_eq!(read("8/8/8/8/3(bbb)4/2(ww)5/8/8 w 0-0", "c3-d4"), "c3-d4");
    assert_eq!(
        refusal(&*game("byte", "8/8/8/8/3(bbb)4/2(bww)5/8/8 w 0-0"), "c3-d4"),
        json!({"key": "ambiguous", "moves": ["c3:2-d4", "c3:3-d4"]})
    );
}

#[test]
fn byte_refusals_name_the_rule() {
    let game = game(
        "byte",
        "1(bw)3w2/8/8/4(bbbbbbb)3/3(wbw)4/2b5/8/6(ww)1 w 0-0",
    );
    assert_refusals(
        &*game,
        &[
            ("d4-d5", "not-diagonal"),
            ("a2-b3", "light-square"),
            ("c3-d4", "no-checker"),
        ],
    );
    assert_refusals(
        &*game,
        &[
            ("d4:4-c3", "no-such-level"),
            ("d4:2-c3", "level-not-yours"),
            ("d4-e3", "must-merge"),
        ],
    );
    assert_refusals(
        &*game,
        &[
            ("d4:3-c3", "not-higher"),
            ("d4:1-e5", "too-tall"),
            ("b8-c7", "bottom-not-yours"),
        ],
    );
    assert_refusals(
        &*game,
        &[("g1:2-f2", "slide-whole"), ("pass", "cannot-pass")],
    );
    assert_eq!(
        refusal(&*game, "g1-h2"),
        json!({"key": "not-closer", "from": "g1", "to": "h2", "nearest": ["d4"]})
    );
}

#[test]
fn a_full_stack_scores_for_the_colour_on_top() {
    let game = played(game("byte", "8/8/8/8/3(bbbbbb)4/2(wb)5/8/8 w 1-1"), "c3-d4");
    assert_eq!(
        game.ending(),
        Some(Ending::win(Side::Black, Reason::Stacks))
    );
}

#[test]
fn gounki_spellings_in_use_are_read() {
    let game = game("gounki", "s5R1/2(RR)5/8/8/8/2(RR)5/R7/S7 w");
    for (typed, notation) in [
        ("a1-a2+", "a1-a2"),
        ("g8#", "g8-out"),
        ("c3+d4-e5", "c3*d4,e5"),
        ("c3*d4-e5", "c3*d4,e5"),
        ("c7*d8#", "c7*d8,out"),
        ("g8*out", "g8-out"),
        ("с3-е5", "c3-e5"),
    ] {
        assert_eq!(game.read(typed).unwrap().notation, notation);
    }
    assert_eq!(
        refusal(&*game, "c3-d4-e5"),
        json!({"key": "ambiguous", "moves": ["c3-e5", "c3*d4,e5"]})
    );
}

#[test]
fn gounki_refusals_name_the_rule() {
    let game = game("gounki", "8/8/8/8/1(SSS)1s4/2(RR)5/6R1/S7 w");
    assert_refusals(
        &*game,
        &[
            ("c3-d2", "backwards"),
            ("g2-g3", "round-step"),
            ("a1-b2", "square-step"),
        ],
    );
    assert_refusals(
        &*game,
        &[
            ("c3-c4", "out-of-reach"),
            ("c3-out", "edge-too-far"),
            ("c3-e5", "blocked"),
        ],
    );
    assert_refusals(
        &*game,
        &[
            ("c3-b4", "crowded"),
            ("c3*b4,a5", "crowded"),
            ("g2*h3,g4", "deploy-single"),
        ],
    );
    assert_refusals(
        &*game,
        &[
            ("c3*d4", "deploy-count"),
            ("c3*d4,c5", "deploy-line"),
            ("c3*d4,e5", "deploy-on-enemy"),
        ],
    );
}

#[test]
fn impossible_positions_are_refused() {
    for (id, text) in [
        ("atoms", "8/8/8/8/8/8/8 w 0"),
        ("atoms", "9/8/8/8/8/8/8/8 w 0"),
        ("atoms", "w7/8/8/8/8/8/8/8 w 0"),
        ("atoms", "8/8/8/8/8/8/8/8 w 23"),
        ("byte", "w7/8/8/8/8/8/8/8 w 0-0"),
        ("byte", "1(wwwwwwww)6/8/8/8/8/8/8/8 w 0-0"),
        ("byte", "1w6/8/8/8/8/8/8/8 w 2-2"),
        ("gounki", "(Rs)7/8/8/8/8/8/8/8 w"),
        ("gounki", "(RRRR)7/8/8/8/8/8/8/8 w"),
        ("gounki", "(RR7/8/8/8/8/8/8/8 x"),
    ] {
        assert!(
            Kind::from_id(id).unwrap().start().set_up(text).is_err(),
            "{text}"
        );
    }
}
