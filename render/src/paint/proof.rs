//! A log of the words painted on a picture and of what they lie on. Tests read it to find text that does not fit.

use super::{Font, Painter, Rect};

/// Something that has been painted. Places are in the pixels of the picture that it is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Painted {
    /// One line of text, and the room that its letters take.
    Words(String, Rect),
    /// A button, a card or the like, which hides what is under it.
    Plate(Rect),
    /// An opaque fill. Words that are wholly under it are gone.
    Cover(Rect),
    /// A dimming of all that came before.
    Veil,
    /// What follows is a passing note, which may lie over what came before.
    Floating,
    /// The next line walks across the picture, so it may be partly outside.
    Walking,
}

/// What has been painted on one picture, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub bounds: Rect,
    pub painted: Vec<Painted>,
}

impl Painter<'_> {
    /// Adds a line that begins at (x, y) to the proof. Accents and tails may reach into the gap between two lines.
    pub(super) fn note_words(&mut self, text: &str, (x, y): (i32, i32), font: Font) {
        if self.surface.proof.is_some() && !text.trim().is_empty() {
            let (top, height) = match font {
                Font::Small => (1, 6),
                Font::Plain => (1, 7),
                Font::Large => (2, 9),
                Font::Title => (2, 10),
            };
            self.note(Rect::new(x, y + top, font.width(text), height), |place| Painted::Words(text.to_owned(), place));
        }
    }

    /// Adds a fill to the proof, unless it is too low to hide a line.
    #[inline]
    pub(super) fn note_cover(&mut self, rect: Rect) {
        if self.surface.proof.is_some() && rect.h >= 6 {
            self.note(rect, Painted::Cover);
        }
    }

    /// Says that what is painted next may lie over other things.
    pub(crate) fn note_floating(&mut self) {
        self.note(self.bounds(), |_| Painted::Floating);
    }

    /// Adds to the picture's proof, if one is being kept.
    #[inline]
    pub(crate) fn note(&mut self, rect: Rect, painted: impl FnOnce(Rect) -> Painted) {
        let place = self.on_surface(rect);
        if let Some(proof) = &mut self.surface.proof {
            proof.push(painted(place));
        }
    }
}
