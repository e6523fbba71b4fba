//! The text of each rule that a move can break.

use super::declaration::declare_texts;
use crate::rules::{Illegal, atoms, byte, chess, draughts, gounki, royal};

declare_texts! {
    Illegal {
        Unreadable { typed, example } => "illegal-unreadable",
        Ambiguous { moves } => "illegal-ambiguous",
        Unfinished { square, moves } => "illegal-unfinished",
        Immobile { square } => "illegal-immobile",
        OffBoard { square, last } => "illegal-off-board",
        Empty { square } => "illegal-empty",
        NotYours { square } => "illegal-not-yours",
        SameSquare { square } => "illegal-same-square",
        NoCapture { square } => "illegal-no-capture",
        CannotPass => "illegal-cannot-pass",
        GameOver => "illegal-game-over",
    }
    otherwise |words| {
        Illegal::Atoms(fault) => words.text(fault),
        Illegal::Byte(fault) => words.text(fault),
        Illegal::Gounki(fault) => words.text(fault),
        Illegal::Chess(fault) => words.text(fault),
        Illegal::Draughts(fault) => words.text(fault),
        Illegal::Royal(fault) => words.text(fault),
    }
}

declare_texts! {
    atoms::Fault {
        StillPlacing { left } => "illegal-still-placing",
        PlacingOver { square } => "illegal-placing-over",
        Occupied { square } => "illegal-occupied",
        DropTouches { square, count } => "illegal-drop-touches",
        NotNeighbour { from, to } => "illegal-not-neighbour",
        NotInLine { from, to } => "illegal-not-in-line",
        SlideBlocked { from, to } => "illegal-slide-blocked",
        ValenceDiffers { from, to, has, would_have } => "illegal-valence-differs",
        NoRemoving => "illegal-no-removing",
        RemoveNeedsStep { square } => "illegal-remove-needs-step",
        RemoveNeedsSpace { square } => "illegal-remove-needs-space",
    }
}

declare_texts! {
    byte::Fault {
        LightSquare { square } => "illegal-light-square",
        NotDiagonal { from, to } => "illegal-not-diagonal",
        NoChecker { square } => "illegal-no-checker",
        NoSuchLevel { square, height } => "illegal-no-such-level",
        LevelNotYours { square, level } => "illegal-level-not-yours",
        MustMerge { square, neighbours } => "illegal-must-merge",
        SlideWhole { square } => "illegal-slide-whole",
        BottomNotYours { square } => "illegal-bottom-not-yours",
        NotCloser { from, to, nearest } => "illegal-not-closer",
        NotHigher { from, to, level, lands } => "illegal-not-higher",
        TooTall { to, height } => "illegal-too-tall",
    }
}

declare_texts! {
    gounki::Fault {
        Backwards { from, to } => "illegal-backwards",
        RoundStep { from } => "illegal-round-step",
        SquareStep { from } => "illegal-square-step",
        OutOfReach { from, to, rounds, squares } => "illegal-out-of-reach",
        EdgeTooFar { from } => "illegal-edge-too-far",
        Blocked { from, by } => "illegal-blocked",
        Crowded { square, height } => "illegal-crowded",
        DeploySingle { from } => "illegal-deploy-single",
        DeployCount { from, height, given } => "illegal-deploy-count",
        DeployLine { from } => "illegal-deploy-line",
        DeployOnEnemy { square } => "illegal-deploy-on-enemy",
    }
}

declare_texts! {
    chess::Fault {
        NoSuchPiece { role } => "illegal-no-such-piece",
        OwnPiece { square } => "illegal-own-piece",
        CannotReach { role, to } => "illegal-cannot-reach",
        PathBlocked { from, to } => "illegal-path-blocked",
        NothingToTake { square } => "illegal-nothing-to-take",
        StillInCheck => "illegal-still-in-check",
        IntoCheck { square } => "illegal-into-check",
        Pinned { square } => "illegal-pinned",
        NoSuchCapture => "illegal-no-such-capture",
NoPromotion => "illegal-no-promotion",
        CastlingLost => "illegal-castling-lost",
        CastlingBlocked => "illegal-castling-blocked",
        CastlingAttacked => "illegal-castling-attacked",
    }
}

declare_texts! {
    draughts::Fault {
        NoSuchNumber { number, last } => "illegal-no-such-number",
        NotDark { square } => "illegal-not-dark",
        NoMan { square } => "illegal-no-man",
        TheirMan { square } => "illegal-their-man",
        Taken { square } => "illegal-taken",
        MustCapture { moves } => "illegal-must-capture",
        MustCaptureMost { count, moves } => "illegal-must-capture-most",
        MustGoOn { moves } => "illegal-must-go-on",
        ManStep { from } => "illegal-man-step",
        ManBackwards { from } => "illegal-man-backwards",
        KingStep { from } => "illegal-king-step",
        KingLine { from, to } => "illegal-king-line",
        NoJump { from, to } => "illegal-no-jump",
    }
}

declare_texts! {
    royal::Fault {
        NoSuchMan { piece } => "illegal-no-such-man",
        NotItsMove { piece, to } => "illegal-not-its-move",
        PastTheEdge { piece } => "illegal-past-the-edge",
        LegBlocked { piece, square } => "illegal-leg-blocked",
        NeedsOneScreen { from, to, count } => "illegal-needs-one-screen",
        HopsOnlyToTake => "illegal-hops-only-to-take",
        CannonOnCannon => "illegal-cannon-on-cannon",
        LeavesCheck { piece, square } => "illegal-leaves-check",
        GeneralsFace => "illegal-generals-face",
        CannotPromote { game } => "illegal-cannot-promote",
        OnlyInIccs { moves } => "illegal-only-in-iccs",
        SetUpFirst => "illegal-set-up-first",
        SetUpOver => "illegal-set-up-over",
        PassInCheck => "illegal-pass-in-check",
        BikjangStands => "illegal-bikjang-stands",
        MustPromote { piece, square } => "illegal-must-promote",
        NotInHand { piece } => "illegal-not-in-hand",
        DropOnPiece { square } => "illegal-drop-on-piece",
        DeadDrop { piece, square } => "illegal-dead-drop",
        PromotedDrop => "illegal-promoted-drop",
        TwoPawns { file } => "illegal-two-pawns",
        PawnDropMate => "illegal-pawn-drop-mate",
        NoLastMove => "illegal-no-last-move",
        OtherSidesMove => "illegal-other-sides-move",
    }
}
