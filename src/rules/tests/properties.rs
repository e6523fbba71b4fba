//! What must hold in every position of seeded random games.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::rules::board::{Look, Piece};
use crate::rules::{Action, Diagram, Game, Illegal, Kind, MoveInfo, Square};

fn each_position(games: u64, mut check: impl FnMut(Kind, &dyn Game, &mut Rng)) {
    for kind in Kind::all() {
        for seed in 0..games {
            let mut game = kind.new_game();
            let mut rng = Rng::with_seed(seed);
            while let Some(chosen) = rng.choice(game.moves()) {
                // Random chess drags on, and its late positions are all alike.
                if game.plies() < 120 || game.plies().is_multiple_of(8) {
                    check(kind, &*game, &mut rng);
                }
                game.play(&chosen.notation).unwrap();
            }
            assert!(
                game.ending().is_some(),
                "{kind:?} has no move in {}",
                game.position_text()
            );
        }
    }
}

fn notations(moves: Vec<MoveInfo>) -> Vec<String> {
    moves.into_iter().map(|info| info.notation).collect()
}

fn count(pieces: &[(Square, Piece)]) -> usize {
    let size = |piece: &Piece| match piece.look {
        Look::Tokens { rounds, squares } => usize::from(rounds + squares),
        _ => piece.owners().count(),
    };
    pieces.iter().map(|(_, piece)| size(piece)).sum()
}

#[test]
fn pieces_are_conserved() {
    each_position(4, |_, game, rng| {
        let chosen = rng.choice(game.moves()).unwrap();
        let mut next = game.set_up(&game.position_text()).unwrap();
        next.play(&chosen.notation).unwrap();
        let mut before = count(&game.diagram().pieces);
        if chosen.action == Action::Drop {
            before += 1;
        }
        let after = count(&next.diagram().pieces) + count(&next.played(0).unwrap().removed);
        let exited = if chosen.action == Action::Exit {
            1..=3
        } else {
            0..=0
        };
        assert!(
            exited.contains(&(before - after)),
            "{} in {}",
            chosen.notation,
            game.position_text()
        );
    });
}

#[test]
fn position_text_round_trips() {
    each_position(4, |_, game, _| {
        let again = game.set_up(&game.position_text()).unwrap();
        assert_eq!(again.position_text(), game.position_text());
        assert_eq!(again.moves(), game.moves());
    });
}

#[test]
fn each_move_is_listed_and_counted_once() {
    each_position(4, |_, game, _| {
        let distinct: BTreeSet<String> = notations(game.moves()).into_iter().collect();
        assert_eq!(
            [distinct.len(), game.perft(1) as usize],
            [game.moves().len(); 2],
            "{}",
            game.position_text()
        );
    });
}

#[test]
fn every_legal_move_can_be_typed_in_any_spelling() {
    let wide = |c: char| char::from_u32(c as u32 + 0xfee0).unwrap();
    each_position(2, |kind, game, _| {
        for info in game.moves() {
            let exact = info.to_type();
            let mut spellings = vec![
                exact.to_uppercase(),
                format!(" `{exact}`! "),
                exact.chars().map(wide).collect(),
            ];
            spellings.extend(
                ["-", "", " ", " to ", "–", "x", "->"].map(|between| exact.replace('-', between)),
            );
            // In shogi a plus promotes.
            let marks = ["#", ".", "+"]
                .into_iter()
                .filter(|&mark| mark != "+" || kind.id() != "shogi");
            spellings.extend(marks.map(|mark| format!("{exact}{mark}")));
            spellings.dedup();
            spellings.push(info.shown().to_owned());
            // Run together, 1-7 is the name of square 17.
            spellings.retain(|spelling| !matches!(spelling.parse(), Ok(1..=50)));
            for spelling in spellings {
                assert_eq!(
                    game.read(&spelling),
                    Ok(info.clone()),
                    "{spelling} in {}",
                    game.position_text()
                );
            }
        }
    });
}

/// A random square within so many steps.
fn near(square: Square, reach: i8, diagram: &Diagram, rng: &mut Rng) -> Square {
    let last = diagram.geometry.last_square();
    let mut drift =
        |line: u8, last: u8| line.saturating_add_signed(rng.i8(-reach..=reach)).min(last);
    Square::new(drift(square.file, last.file), drift(square.rank, last.rank))
}

/// Something in the form of a move of this game, which is seldom legal.
fn random_attempt(kind: Kind, diagram: &Diagram, rng: &mut Rng) -> String {
    let chosen = rng.choice(&diagram.pieces);
    let from = chosen.map_or(Square::new(3, 3), |(square, _)| *square);
    let a = near(from, 1, diagram, rng);
    let b = near(a, 1, diagram, rng);
    let c = near(b, 1, diagram, rng);
    let far = near(c, 4, diagram, rng);
    let mut attempts = vec![format!("{a}"), format!("{from}-{a}"), format!("{from}-{b}")];
    attempts.push(format!("{from}-{far}"));
    match kind.family() {
        "byte" => attempts.push(format!("{from}:{}-{a}", rng.u8(2..9))),
        "gounki" => attempts.extend([
            format!("{from}-out"),
            format!("{from}*{a},{b}"),
            format!("{from}*{a},out"),
            format!("{from}*{a},{b},{c}"),
            format!("{from}*{a},{b},out"),
        ]),
        "shogi" => attempts.extend(["P", "L", "N", "G"].map(|letter| format!("{letter}@{far}"))),
        "chess" | "chaturanga" | "makruk" | "xiangqi" | "janggi" => {
            let letter = &diagram.piece_at(from).unwrap().code;
            attempts.extend([format!("{letter}{far}"), format!("{letter}{a}")]);
        }
        "draughts" => attempts.push([from, b, far].map(|square| diagram.name(square)).join("x")),
        _ => attempts.push(format!("x{from}")),
    }
    rng.choice(attempts).unwrap()
}

/// Reading checks the rules one by one, apart from the move generator: the two must agree.
#[test]
fn every_illegal_move_is_explained() {
    each_position(3, |kind, game, rng| {
        let diagram = game.diagram();
        let legal = notations(game.moves());
        for _ in 0..120 {
            let typed = random_attempt(kind, &diagram, rng);
            match game.read(&typed) {
                Ok(info) => assert!(
                    legal.contains(&info.notation),
                    "{typed} in {}",
                    game.position_text()
                ),
                Err(Illegal::Unreadable { .. }) => {
                    panic!("{typed} is unexplained in {}", game.position_text())
                }
                Err(why) => assert!(
                    !legal.contains(&typed),
                    "{typed}: {why:?} in {}",
                    game.position_text()
                ),
            }
        }
    });
}

fn garble(text: &str, rng: &mut Rng) -> String {
    const NOISE: &str =
        "abhjkqxzwRSrsBWK0123456789 -:*,+#/()[]@=outpass同歩成打炮平五졸คม็๗\0\u{301}żс０😀";
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..=letters.len());
        let noise = rng.choice(Vec::from_iter(NOISE.chars())).unwrap();
        let end = (at + rng.usize(..3)).min(letters.len());
        letters.splice(at..end, std::iter::repeat_n(noise, rng.usize(..3)));
    }
    letters.into_iter().collect()
}

#[test]
fn garbled_moves_and_positions_never_panic_or_break_the_rules() {
    each_position(2, |_, game, rng| {
        let legal = notations(game.moves());
        for _ in 0..20 {
            let typed = garble(rng.choice(&legal).unwrap(), rng);
            assert!(
                game.read(&typed)
                    .map_or(true, |info| legal.contains(&info.notation)),
                "{typed}"
            );
            if let Ok(mut other) = game.set_up(&garble(&game.position_text(), rng)) {
                // Perft takes no notice of draws and counts.
                let is_declared = other.ending().is_some_and(|ending| ending.is_declared());
                assert!(
                    is_declared || other.perft(1) as usize == other.moves().len(),
                    "{}",
                    other.position_text()
                );
                other.perft(2);
                other.play(&typed).ok();
            }
        }
    });
}
