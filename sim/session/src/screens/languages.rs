//! The list of languages, and the button that leads to it. Someone who cannot read the screen must be able to use both.

use powderkeg_words::{Language, text};

use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{ActionValue, Font, Hotkey, Item, Layout, Pen, Rect, THUMB, WHOLE_PAGE, Widget, colour, thumb_row};

/// The side of the globe's picture.
const GLOBE: i32 = 11;
/// The room round the globe and the name.
const MARGIN: i32 = 3;

/// A globe, and what the present language calls itself.
pub(super) struct LanguageButton {
    name: &'static str,
    font: Font,
}

impl LanguageButton {
    pub fn new(font: Font, context: &Context<'_>) -> LanguageButton {
        LanguageButton { name: context.language().name(), font }
    }

    /// How wide it is with the name beside the globe, and no hotkeys.
    pub fn width(&self) -> i32 {
        GLOBE + self.font.width(self.name) + 3 * MARGIN
    }

    /// Its control, which [`LanguageButton::draw`] fills once it has its place.
    pub fn item<A>(action: A, hotkeys: Vec<Hotkey>) -> Item<A> {
        Item::button(text!("language"), action).blank().with_hotkeys(hotkeys)
    }

    /// The name goes beside the globe, or under it where there is no room for that.
    pub fn draw<A: ActionValue>(&self, page: &mut Layout<A>, room: Rect) {
        let pen = if self.font == Font::Small { Pen::small(colour::WHITE) } else { Pen::plain(colour::WHITE) };
        if room.w < self.width() && room.h >= THUMB {
            page.add(Widget::Icon { name: "globe", at: (room.middle() - GLOBE / 2, room.y + 5) });
            return page.text(self.font.fit(self.name, room.w - 2), room.middle(), room.y + 19, pen.centred());
        }
        let Rect { x, y, .. } = room.centred(self.width() - 2 * MARGIN, GLOBE);
        page.add(Widget::Icon { name: "globe", at: (x, y) });
        page.text(self.name, x + GLOBE + MARGIN, y + 1, pen);
    }
}

#[derive(Debug)]
pub(super) struct Languages;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    /// None follows the system.
    Language(Option<Language>),
    Back,
}

impl Screen for Languages {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "language"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading(text!("language-title"), "");
        let first = page.or_for_thumbs(page.first_of_list(1), thumb_row(0));
        let stride = page.stride(first.h);
        let row = |index: usize| Rect { y: first.y + index as i32 * stride, ..first };
        let follow = if context.is_desktop() { text!("language-of-system") } else { text!("language-of-browser") };
        let follow = Item::button(follow, Choice::Language(None)).showing(context.config.system_language.name());
        let chosen = context.data.chosen_language();
        let mut marked = chosen.is_none().then_some(first);
        page.row(first, vec![follow]);

        let all: Vec<Language> = Language::all().collect();
        let rows = page.or_for_thumbs(5, 3);
        let columns = all.len().div_ceil(rows);
        for (index, languages) in all.chunks(columns).enumerate() {
            page.place_row((0..).zip(languages).map(|(column, &language)| {
                let place = row(1 + index).column(column, columns as i32, 3);
                marked = marked.or((chosen == Some(language)).then_some(place));
                (Item::button(language.name(), Choice::Language(Some(language))), place)
            }));
        }
        marked.into_iter().for_each(|place| page.outline(place, 1, colour::GOLD));
        page.focus_first(Choice::Language(chosen));

        let note = row(1 + rows);
        let lines = Font::Small.wrap(&page.say(text!("language-by-model")), page.widened(WHOLE_PAGE).w - 24);
        let top = note.y + (note.h - 9 * lines.len() as i32) / 2 + 1;
        page.lines(&lines, (note.middle(), top), 9, Pen::small(colour::CREAM).centred());
        page.row(row(2 + rows), vec![Item::button(text!("back"), Choice::Back)]);
        page.menu_keys();
    }

    fn press(&mut self, choice: Choice, _: Press, _: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Language(language) => Effect::ChooseLanguage(language),
            Choice::Back => Effect::Back,
        }]
    }
}
