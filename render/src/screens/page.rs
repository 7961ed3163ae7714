//! Paints a page's widgets, and notes what the pointer can press. It knows no page by name.

use powderkeg_session::Frame;
use powderkeg_session::ui::{Page, THUMB_PAGE, Topic, WHOLE_PAGE, Widget};
use powderkeg_sim::Match;
use powderkeg_sim::content::Prop;
use powderkeg_sim::map::Theme;
use powderkeg_words::Text;
use qrcode::{Color, EcLevel, QrCode};

use super::{online, touch};
use crate::arena::{self, ArenaStyle};
use crate::paint::{Look, Painter, Rect, Surface, Viewport, colour};
use crate::{Canvas, art, twist_icon};

/// A page with a map preview is painted at up to this many pixels per art pixel, so that the preview keeps its detail.
const MOST_OVERSAMPLING: i32 = 3;
/// The percentage of its size that a page may give up to get a whole-number scale.
const TOLERANCE: i32 = 6;

/// A length on the screen in the pixels of a picture that is shown at a ratio, rounded up.
pub(super) fn unscaled(length: i32, (screen, picture): (i32, i32)) -> i32 {
    /// Limits the picture's size when the window is extremely narrow.
    const LONGEST: i32 = 8192;
    ((length * picture + screen - 1) / screen).min(LONGEST)
}

fn whole_page(frame: &Frame) -> Rect {
    if frame.is_for_thumbs() { THUMB_PAGE } else { WHOLE_PAGE }
}

/// Fills the window with a page that has no match behind it.
pub(super) fn draw_alone(canvas: &mut Canvas, frame: &Frame, page: &Page) {
    let (width, height) = (canvas.screen.width, canvas.screen.height);
    let whole = whole_page(frame);
    let is_narrower = width * whole.h < height * whole.w;
    let (screen, art) = if is_narrower { (width, whole.w) } else { (height, whole.h) };
    let (screen, art) = if screen % art * 100 <= screen * TOLERANCE { (screen / art, 1) } else { (screen, art) };
    let oversampling = if page.widgets.iter().any(|it| matches!(it, Widget::Preview { .. } | Widget::Grid { .. })) {
        ((screen + art - 1) / art).min(MOST_OVERSAMPLING)
    } else {
        1
    };
    let ratio = (screen, art * oversampling);
    let (width, height) = (unscaled(width, ratio), unscaled(height, ratio));

    let origin = ((width - WHOLE_PAGE.w * oversampling) / 2, (height - WHOLE_PAGE.h * oversampling) / 2);
    canvas.arena.invalidate();
    // At the screen's own resolution, the layer would only be two more pictures of its size.
    if oversampling > 1 && ratio.0 == ratio.1 {
        canvas.flat.invalidate();
        return paint_alone(&mut canvas.overlay_at(oversampling, origin), frame, page);
    }
    canvas.flat.picture.resize(width, height);
    paint_alone(&mut canvas.flat(oversampling, origin), frame, page);
    canvas.show_flat(Viewport::filling(&canvas.screen, ratio));
}

/// Paints a page on its own background, with the chat and any notice.
fn paint_alone(painter: &mut Painter<'_>, frame: &Frame, page: &Page) {
    painter.fill(painter.bounds(), colour::NIGHT);
    paint(painter, frame, page);
    if let Some(state) = &frame.online {
        online::chat_on_page(painter, page, state);
    }
    if let Some(text) = frame.notice.as_deref().map(Text::from).or_else(|| online::status(frame)) {
        // The heading is blanked, since parts of it would show round the toast.
        if page.widgets.iter().any(|it| matches!(it, Widget::Heading { .. } | Widget::Grid { .. })) {
            painter.fill(Rect { h: 15, ..whole_page(frame) }, colour::PANEL);
        }
        painter.toast(&frame.say(text), WHOLE_PAGE, WHOLE_PAGE);
    } else {
        painter.feat_card(frame, WHOLE_PAGE);
    }
}

pub(super) fn paint(painter: &mut Painter<'_>, frame: &Frame, page: &Page) {
    for widget in &page.widgets {
        paint_widget(painter, frame, widget);
    }
}

fn paint_widget(painter: &mut Painter<'_>, frame: &Frame, widget: &Widget) {
    match *widget {
        Widget::Control(ref control) => painter.control(control, frame.is_for_thumbs()),
        Widget::Heading { ref title, ref hint } => painter.heading(title, hint, whole_page(frame)),
        Widget::Text { ref text, at: (x, y), pen } => _ = painter.text(text, x, y, pen),
        // The HUD draws this, in its top bar.
        Widget::ChatLine(_) => {}
        Widget::Emblem { team, at: (x, y) } => painter.emblem(team, x, y),
        Widget::Swatch { rect, colour } => painter.fill(rect, painter.livery(colour)[1]),
        Widget::Headline { ref text, at, times } => painter.headline(text, at, times, colour::GOLD),
        Widget::TextField { rect, ref text, is_secret: true } => {
            painter.text_field(rect, &"*".repeat(text.chars().count()))
        }
        Widget::TextField { rect, ref text, .. } => painter.text_field(rect, text),
        Widget::Keys { ref hints, at: (middle, y) } => {
            let reach = painter.key_row_width(hints) / 2 + 2;
            painter.said_key_row(hints, middle.min(WHOLE_PAGE.right() - reach).max(reach), y)
        }
        Widget::Card { rect, rim } => painter.card(rect, rim),
        Widget::Fill { rect, colour } => painter.fill(rect, colour),
        Widget::Tint { rect, colour, opacity } => painter.tint(rect, colour, opacity),
        Widget::Dialog { ref title, width, body_height } => {
            painter.dim();
            painter.dialog(title, colour::GOLD, width, body_height);
        }
        Widget::Icon { name, at: (x, y) } => painter.icon(name, x, y),
        Widget::Medal { feat, is_won, at: (x, y) } => painter.medal(feat, is_won, x, y),
        Widget::Stars { stars, at } => painter.small_stars(stars, at),
        Widget::World(ref scene) => painter.world_map(scene, frame.number as u32),
        Widget::QrCode { ref text, rect } => painter.qr_code(text, rect),
        Widget::Logo { foot } => {
            painter.stand(art::get("logo", "").frame(frame.number as u32 / 12), foot, Look::default())
        }
        Widget::Sprite { ref of, rect, faded } => painter.sprite(of, rect, faded),
        Widget::TouchControl { control, middle } => touch::draw_picture(painter, control, middle),
        Widget::Bomb { skin, foot, times } => {
            let mut painter = painter.magnified(foot, times);
            painter.stand(art::get("bomb", skin).frame(1), (0, 0), Look::default());
            painter.stand(art::get("fuse", "").frame(0), (0, 0), Look::default());
        }
        Widget::Hero { ref seat, foot, times } => painter.magnified(foot, times).hero(seat, "down", 0, (0, 0)),
        Widget::Performance { ref seat, kind, clock, foot, times } => {
            painter.magnified(foot, times).posed(seat, arena::acting::preview(seat, kind, clock), (0, 0));
        }
        Widget::Portrait { index, ref seat, at: (x, y) } => {
            painter.badge(index, seat.colour, x + 3, y + 2);
            painter.portrait(seat, x + 9, y - 1, None);
        }
        Widget::Preview { ref setup, rect } => {
            if let Ok(game) = Match::new(*setup.clone()) {
                painter.arena(&game, rect);
            }
        }
        Widget::Grid { ref sheet, rect, first, side } => painter.grid(sheet, rect, first, side),
        Widget::Mark { mark, theme, rect } => painter.mark(mark, theme, rect),
        Widget::Arena { ref game, rect } => painter.arena(&game.0, rect),
    }
}

impl Painter<'_> {
    /// A text too long for any code leaves the square blank.
    fn qr_code(&mut self, text: &str, rect: Rect) {
        const MARGIN: i32 = 4;
        self.fill(rect, colour::WHITE);
        let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::M) else { return };
        let width = code.width() as i32;
        let side = (rect.w / (width + 2 * MARGIN)).max(1);
        let square = rect.centred(width * side, width * side);
        for (index, _) in (0..).zip(code.into_colors()).filter(|&(_, module)| module == Color::Dark) {
            self.fill(Rect::new(square.x + index % width * side, square.y + index / width * side, side, side), 0);
        }
    }

    fn arena(&mut self, game: &Match, room: Rect) {
        let mut picture = Surface::default();
        let reduced_flashing = self.settings.reduced_flashing;
        arena::paint(&mut picture, game, self.settings, ArenaStyle { reduced_flashing, ..ArenaStyle::default() });
        self.picture(picture, room);
    }

    pub(super) fn sprite(&mut self, topic: &Topic, rect: Rect, faded: bool) {
        let sprite = match topic {
            Topic::Pickup(pickup) => art::get("pickup", pickup.slug()),
            Topic::Trap(trap) => arena::trap_sprite(*trap),
            Topic::Terrain(terrain) => arena::terrain_sprite(*terrain, Theme::Meadow),
            Topic::Prop(prop) => {
                if *prop == Prop::Crack {
                    let wall = rect.centred(arena::TILE, arena::TILE);
                    self.image(art::get(Theme::Meadow.slug(), "wall").frame(0), wall.x, wall.y);
                }
                art::get("prop", prop.entry().slug)
            }
            Topic::Curse(curse) => {
                self.rounded(rect.centred(15, 15), colour::CURSE[1]);
                self.fill(rect.centred(13, 13), colour::CURSE[0]);
                let sign = rect.centred(9, 9);
                return self.image(art::get("curse", curse.slug()).frame(0), sign.x, sign.y);
            }
            Topic::Goal(goal) => art::get("goal", goal.slug()),
            Topic::Twist(slug) => {
                let icon = rect.centred(twist_icon::SIDE, twist_icon::SIDE);
                return twist_icon::draw(&mut self.faded(if faded { 66 } else { 256 }), slug, (icon.x, icon.y));
            }
            Topic::Rule(slug) => art::get("rule", slug),
            Topic::Monster(slug) => arena::monster_sprite(slug, "down"),
        };
        let image = sprite.frame(0);
        let wash = faded.then_some((colour::PANEL, 190));
        self.stand(image, (rect.middle(), rect.y + (rect.h + image.height) / 2), Look { wash, ..Look::default() });
    }
}
