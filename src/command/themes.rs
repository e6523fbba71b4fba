//! The themes by which Lichess tags its puzzles.

use crate::text::spelling::fold;

/// These are suggested, and known without their option's name. An imported file may have others.
#[rustfmt::skip]
pub const PUZZLE_THEMES: &[&str] = &[
    "fork", "pin", "skewer", "mate", "mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5",
    "discoveredAttack", "hangingPiece", "sacrifice", "deflection", "attraction", "trappedPiece",
    "opening", "middlegame", "endgame", "backRankMate", "promotion", "defensiveMove", "quietMove",
    "oneMove", "short", "long", "veryLong", "advantage", "crushing", "equality", "advancedPawn",
    "attackingF2F7", "capturingDefender", "castling", "clearance", "doubleCheck", "enPassant",
    "exposedKing", "interference", "intermezzo", "kingsideAttack", "queensideAttack",
    "underPromotion", "xRayAttack", "zugzwang", "pawnEndgame", "knightEndgame", "bishopEndgame",
    "rookEndgame", "queenEndgame", "queenRookEndgame", "anastasiaMate", "arabianMate", "bodenMate",
    "doubleBishopMate", "dovetailMate", "hookMate", "smotheredMate", "master", "masterVsMaster",
    "superGM",
];

pub fn is_theme(typed: &str) -> bool {
    let typed = fold(typed);
    PUZZLE_THEMES.iter().any(|theme| fold(theme) == typed)
}
