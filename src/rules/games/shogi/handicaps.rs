//! The usual handicaps. Gote gives up the pieces, and moves first.

use crate::rules::handicap::Handicap;

/// A start in which Gote has these two ranks behind the pawns.
macro_rules! gote_with {
    ($ranks:literal) => {
        concat!(
            $ranks,
            "/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] b - - 0 1"
        )
    };
}

#[rustfmt::skip]
pub static HANDICAPS: &[Handicap] = &[
    Handicap { id: "lance",       native: "香落ち",   start: gote_with!("lnsgkgsn1/1r5b1") },
    Handicap { id: "right-lance", native: "右香落ち", start: gote_with!("1nsgkgsnl/1r5b1") },
    Handicap { id: "bishop",      native: "角落ち",   start: gote_with!("lnsgkgsnl/1r7") },
    Handicap { id: "rook",        native: "飛車落ち", start: gote_with!("lnsgkgsnl/7b1") },
    Handicap { id: "rook-lance",  native: "飛香落ち", start: gote_with!("lnsgkgsn1/7b1") },
    Handicap { id: "two-piece",   native: "二枚落ち", start: gote_with!("lnsgkgsnl/9") },
    Handicap { id: "three-piece", native: "三枚落ち", start: gote_with!("lnsgkgsn1/9") },
    Handicap { id: "four-piece",  native: "四枚落ち", start: gote_with!("1nsgkgsn1/9") },
    Handicap { id: "five-piece",  native: "五枚落ち", start: gote_with!("2sgkgsn1/9") },
    Handicap { id: "six-piece",   native: "六枚落ち", start: gote_with!("2sgkgs2/9") },
    Handicap { id: "seven-piece", native: "左七枚落ち", start: gote_with!("2sgkg3/9") },
    Handicap { id: "eight-piece", native: "八枚落ち", start: gote_with!("3gkg3/9") },
    Handicap { id: "ten-piece",   native: "十枚落ち", start: gote_with!("4k4/9") },
];
