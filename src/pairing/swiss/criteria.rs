//! Section C: which pairings are allowed, and what makes one better than another.

use std::cmp::Reverse;

use super::colours;
use super::matching::{self, Penalty};
use super::player::{Float, Player, Strength};
use crate::pairing::results::WIN;
use crate::rules::Side;

/// A.8: a score difference. The wider is the graver, so it sorts first.
type Difference = Reverse<u32>;

/// What a pairing should have as few of as possible. Each outweighs any number of later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// C.4: a player who would be left over at the end of the round.
    LeftOver,
    /// C.2: a player left over who may not have the bye.
    BarredFromBye,
    /// C.5: a player whom this bracket does not pair.
    Downfloater,
    /// C.6: an entry in the pairing score difference.
    ScoreDifference(Difference),
    /// C.7: a player whom the following bracket could not pair.
    NextDownfloater,
    /// C.7: a downfloater whom the following bracket could not pair either.
    NextScoreDifference(Difference),
    /// C.8: a colour difference beyond ±2.
    WideColourDifference,
    /// C.9: the same colour three times in a row.
    ColourThrice,
    /// C.10: a colour preference not granted.
    PreferenceDenied,
    /// C.11: a strong or absolute colour preference not granted.
    StrongPreferenceDenied,
    /// C.12 to C.15: the same float as in one of the last two rounds.
    RepeatedFloat(Repeat),
    /// C.16 to C.19: the score difference of a repeated float.
    RepeatedFloatDifference(Repeat, Difference),
}

/// The ways to receive a float again, the gravest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Repeat {
    DownAsLastRound,
    UpAsLastRound,
    DownAsTwoRoundsAgo,
    UpAsTwoRoundsAgo,
}

/// C.1 and C.3: no second meeting, and no clash of absolute preferences without a topscorer.
pub fn may_meet(one: &Player, other: &Player) -> bool {
    let is_absolute = one
        .preference
        .is_some_and(|preference| preference.strength == Strength::Absolute);
    let colours_clash = is_absolute && one.preference == other.preference;
    let has_topscorer = one.is_topscorer || other.is_topscorer;
    !one.opponents.contains(&other.seed) && (has_topscorer || !colours_clash)
}

/// C.2: no bye after a bye or a win by forfeit.
fn may_have_bye(player: &Player) -> bool {
    !player.has_unplayed_win
}

/// C.4: whether all of these can be paired, but for one who may have the bye.
pub fn can_complete(players: &[&Player]) -> bool {
    // With an odd number, the bye is one more opponent.
    let size = players.len().next_multiple_of(2);
    let of_single = |_| vec![Penalty::one(Flaw::LeftOver)];
    let of_pair = |one: usize, other: usize| {
        let is_allowed = match players.get(other) {
            Some(other) => may_meet(players[one], other),
            None => may_have_bye(players[one]),
        };
        is_allowed.then(Vec::new)
    };
    let partners = matching::least_penalised(size, of_single, of_pair);
    partners.iter().all(Option::is_some)
}

/// The criteria as they apply to one bracket.
///
/// The players below it are matched too, only to see what each choice of downfloaters leaves them.
#[derive(Clone, Copy)]
pub struct Criteria {
    pub lowest_score: u32,
    /// The penultimate and the last bracket have to complete the round, and are free of C.7.
    pub is_closing: bool,
}

impl Criteria {
    pub fn is_in_bracket(self, player: &Player) -> bool {
        player.score >= self.lowest_score
    }

    /// The flaws of two players meeting, in this bracket or below it.
    pub fn of_pair(self, higher: &Player, lower: &Player) -> Vec<Flaw> {
        if !self.is_in_bracket(lower) {
            return self.of_downfloater(higher);
        }
        let mut flaws = Vec::new();
        if higher.score > lower.score {
            let difference = Reverse(higher.score - lower.score);
            flaws.push(Flaw::ScoreDifference(difference));
            flaws.extend(repeated_floats(higher, Float::Down, difference));
            flaws.extend(repeated_floats(lower, Float::Up, difference));
        }
        let side = colours::allocate(higher, lower);
        flaws.extend(colour_flaws(higher, side));
        flaws.extend(colour_flaws(lower, !side));
        flaws
    }

    /// The flaws of a player finding no opponent, in this bracket or below it.
    pub fn of_single(self, player: &Player) -> Vec<Flaw> {
        let mut flaws = self.of_downfloater(player);
        if self.is_closing {
            flaws.push(Flaw::LeftOver);
            if !may_have_bye(player) {
                flaws.push(Flaw::BarredFromBye);
            }
        } else {
            flaws.push(Flaw::NextDownfloater);
            if self.is_in_bracket(player) {
                flaws.push(Flaw::NextScoreDifference(self.downfloat(player)));
            }
        }
        flaws
    }

    fn of_downfloater(self, player: &Player) -> Vec<Flaw> {
        if !self.is_in_bracket(player) {
            return Vec::new();
        }
        let difference = self.downfloat(player);
        let mut flaws = vec![Flaw::Downfloater, Flaw::ScoreDifference(difference)];
        flaws.extend(repeated_floats(player, Float::Down, difference));
        flaws
    }

    /// A.8: a downfloater is measured against one point less than the bracket's lowest score.
    fn downfloat(self, player: &Player) -> Difference {
        Reverse(player.score - self.lowest_score + WIN)
    }
}

/// C.8 to C.11. By C.3, the first two can only befall topscorers and their opponents.
fn colour_flaws(player: &Player, side: Side) -> Vec<Flaw> {
    let Some(denied) = player
        .preference
        .filter(|preference| preference.side != side)
    else {
        return Vec::new();
    };
    let mut flaws = vec![Flaw::PreferenceDenied];
    if denied.strength >= Strength::Strong {
        flaws.push(Flaw::StrongPreferenceDenied);
    }
    if (player.colour_difference + side.pick(1, -1)).abs() > 2 {
        flaws.push(Flaw::WideColourDifference);
    }
    if player.colours.ends_with(&[side, side]) {
        flaws.push(Flaw::ColourThrice);
    }
    flaws
}

/// C.12 to C.19: the flaws of giving a player this float.
fn repeated_floats(player: &Player, float: Float, difference: Difference) -> Vec<Flaw> {
    let repeats = match float {
        Float::Down => [Repeat::DownAsLastRound, Repeat::DownAsTwoRoundsAgo],
        Float::Up => [Repeat::UpAsLastRound, Repeat::UpAsTwoRoundsAgo],
    };
    let earlier_floats = [player.last_float, player.float_before_last];
    let mut flaws = Vec::new();
    for (repeat, earlier) in repeats.into_iter().zip(earlier_floats) {
        if earlier == Some(float) {
            flaws.push(Flaw::RepeatedFloat(repeat));
            flaws.push(Flaw::RepeatedFloatDifference(repeat, difference));
        }
    }
    flaws
}
