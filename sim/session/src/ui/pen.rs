//! The style of a line of text.

use super::font::Font;

/// How text is painted. Its x is the left edge, unless the pen is centred or right-aligned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub font: Font,
    pub colour: u32,
    /// The alignment, as how many halves of the text lie left of x: 0 for left, 1 for centred and 2 for right.
    pub halves_left: i32,
}

impl Pen {
    pub const fn new(font: Font, colour: u32) -> Pen {
        Pen { font, colour, halves_left: 0 }
    }

    pub const fn small(colour: u32) -> Pen {
        Pen::new(Font::Small, colour)
    }

    pub const fn plain(colour: u32) -> Pen {
        Pen::new(Font::Plain, colour)
    }

    pub const fn title(colour: u32) -> Pen {
        Pen::new(Font::Title, colour)
    }

    pub const fn centred(self) -> Pen {
        Pen { halves_left: 1, ..self }
    }

    pub const fn right(self) -> Pen {
        Pen { halves_left: 2, ..self }
    }
}
