//! The exit status.

/// How a run ended, as its exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    Success = 0,
    Rejected = 1,
    Usage = 2,
    TestFailed = 3,
}

impl Exit {
    pub fn rejected_if(has_rejected: bool) -> Exit {
        if has_rejected { Exit::Rejected } else { Exit::Success }
    }
}
