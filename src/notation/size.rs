//! A size as `WxH`, and the size that a FEN or a grid may claim for itself.

use crate::board::Size;
use crate::text::{Error, ErrorKind, Result, counted, quoted};

/// Reads `10x8`, or `5` for `5x5`.
pub(crate) fn read(text: &str) -> Result<Size> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (width.trim().parse(), height.trim().parse()) {
        (Ok(width), Ok(height)) => playable(width, height),
        _ => Err(Error::new(
            ErrorKind::Size,
            format!("{} is no board size. Write it as WxH, such as 10x8.", quoted(text)),
        )),
    }
}

pub(crate) fn playable(width: usize, height: usize) -> Result<Size> {
    Size::new(width, height).filter(|_| width.max(height) <= Size::LONGEST_PLAYABLE_SIDE).ok_or_else(|| {
        let message = format!("A board goes from 1x1 to {}, and this one is {width}x{height}.", Size::LARGEST_PLAYABLE);
        Error::new(ErrorKind::Size, message)
    })
}

/// The size, if it has to be given with a FEN or a grid. Only a square needs none, so that a lost line is an error and
/// not a smaller board.
pub(crate) fn if_needed(size: Size) -> Option<Size> {
    (size.width() != size.height() || size.width() == 1).then_some(size)
}

/// The size of a board of `height` lines of `width` squares, each line being called a `noun`.
pub(crate) fn confirm(width: usize, height: usize, given: Option<Size>, noun: &str) -> Result<Size> {
    let size = playable(width, height)?;
    let found = || format!("It has {} of {}", counted(height, noun), counted(width, "square"));
    match given {
        Some(given) if given != size => {
            Err(Error::new(ErrorKind::Size, format!("{}, but the size is set to {given}.", found())))
        }
        None if if_needed(size).is_some() => Err(Error::new(ErrorKind::SizeNeeded(size), format!("{}.", found()))
            .with_hint(format!("If no {noun} is missing or extra, give its size."))),
        _ => Ok(size),
    }
}

/// The width that most lines have, so that the odd one out gets the blame. A tie goes to `likeliest`.
pub(crate) fn usual_width(widths: &[usize], likeliest: usize) -> usize {
    let widths = &widths[..widths.len().min(Size::LONGEST_PLAYABLE_SIDE)];
    let votes = |width: &usize| (widths.iter().filter(|other| *other == width).count(), *width == likeliest);
    widths.iter().copied().max_by_key(votes).unwrap_or(0)
}
