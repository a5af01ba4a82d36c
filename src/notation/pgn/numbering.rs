//! Whether a game's move numbers fit its moves.

/// Which half-move comes next, counting White's first as 0. It is a range, since a game that is set up may start
/// with any number and with either side.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    earliest: u64,
    latest: u64,
}

impl Numbering {
    pub const FROM_THE_START: Numbering = Numbering { earliest: 0, latest: 0 };
    pub const UNKNOWN: Numbering = Numbering { earliest: 0, latest: u64::MAX / 2 };

    /// What a number says by itself. With one dot it may be either side's. Some files start with move 0.
    pub fn of(number: u32, is_blacks: bool) -> Numbering {
        let whites = 2 * u64::from(number.max(1) - 1);
        Numbering { earliest: whites + u64::from(is_blacks), latest: whites + 1 }
    }

    /// What both say together, unless they disagree.
    #[inline]
    pub fn and(self, other: Numbering) -> Option<Numbering> {
        let (earliest, latest) = (self.earliest.max(other.earliest), self.latest.min(other.latest));
        (earliest <= latest).then_some(Numbering { earliest, latest })
    }

    pub fn advance(&mut self) {
        (self.earliest, self.latest) = (self.earliest + 1, self.latest + 1);
    }

    /// `White's move 3`, or `move 3` while the side is not known.
    pub fn expected(self) -> String {
        let side = match (self.earliest == self.latest, self.earliest % 2) {
            (false, _) => "",
            (true, 0) => "White's ",
            (true, _) => "Black's ",
        };
        format!("{side}move {}", self.earliest / 2 + 1)
    }
}
