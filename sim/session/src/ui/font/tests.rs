use super::*;

const FONTS: [Font; 4] = [Font::Small, Font::Plain, Font::Title, Font::Large];

type PlacedRows = ((i32, i32), [u16; 16]);

/// What is painted for each letter. The order of a letter's marks makes no difference to that.
fn shapes(font: Font, text: &str) -> Vec<(Glyph, Vec<PlacedRows>)> {
    let mut shapes = Vec::new();
    font.spell(text, |glyph, details| {
        let mut details: Vec<_> = details.iter().map(|detail| (detail.at, detail.rows())).collect();
        details.sort_unstable();
        shapes.push((*glyph, details));
    });
    shapes
}

#[test]
fn every_vietnamese_letter_looks_like_no_other_and_keeps_its_base() {
    let vowels = "aàáảãạăằắẳẵặâầấẩẫậ eèéẻẽẹêềếểễệ iìíỉĩị oòóỏõọôồốổỗộơờớởỡợ uùúủũụưừứửữự yỳýỷỹỵ";
    for font in FONTS {
        for family in format!("{vowels} {}", vowels.to_uppercase()).split(' ') {
            let shapes = shapes(font, family);
            assert_eq!(shapes.len(), family.chars().count());
            for (index, shape) in shapes.iter().enumerate() {
                assert!(!shapes[..index].contains(shape), "letter {index} of {family} in {font:?}");
                assert_eq!(shape.0.rows[5..], shapes[0].0.rows[5..], "letter {index} of {family} in {font:?}");
            }
        }
    }
}

#[test]
fn a_letter_that_comes_in_parts_looks_like_the_whole_one() {
    let pairs = [
        ("Nguyễn Thảo", "Nguye\u{302}\u{303}n Tha\u{309}o"),
        ("Việt Việt ớ", "Vie\u{323}\u{302}t Viê\u{323}t ó\u{31b}"),
        ("김수", "\u{1100}\u{1175}\u{11b7}\u{1109}\u{116e}"),
        ("がぱ", "か\u{3099}は\u{309a}"),
        ("йά", "и\u{306}α\u{301}"),
    ];
    for (whole, parts) in pairs {
        assert_eq!(shapes(Font::Plain, whole), shapes(Font::Plain, parts), "{whole}");
    }
}

#[test]
fn the_fonts_have_the_letters_of_the_promised_scripts() {
    let ranges = [' '..='ɏ', 'Ά'..='ώ', 'Ѐ'..='ѿ', 'Ḁ'..='ỿ', 'ぁ'..='ヿ', '一'..='鿿', '가'..='힣', '！'..='～'];
    let punctuation = "„“”‚‘’«»‹›…–—¿¡\u{a0}\u{202f}\u{3000}、。「」№€₩★♥".chars();
    assert_eq!(ranges.into_iter().flatten().chain(punctuation).filter(|&it| !Font::has(it)).collect::<String>(), "");
}

#[test]
fn a_script_that_needs_shaping_is_a_box_for_each_letter() {
    for text in ["שלם", "علي", "कमल", "ไทย", "😀🎉💣"] {
        let boxes: Vec<_> = text.chars().map(|letter| (Font::Plain.placeholder(letter), Vec::new())).collect();
        assert_eq!(shapes(Font::Plain, text), boxes);
        assert!(!text.chars().any(Font::has));
    }
}

#[test]
fn a_heap_of_marks_stays_near_its_line() {
    assert!(Font::Plain.rise(&format!("A{}", "\u{308}\u{30a}".repeat(30))) <= 6);
}

#[test]
fn chinese_and_japanese_are_broken_between_letters_but_not_at_punctuation() {
    let room = Font::Plain.width("四个汉字");
    for wrap in [Font::wrap, Font::wrap_anywhere] {
        assert_eq!(wrap(Font::Plain, "放下炸弹然后快跑", room), ["放下炸弹", "然后快跑"]);
        assert_eq!(wrap(Font::Plain, "放下炸弹。快跑", room), ["放下炸", "弹。快跑"]);
        assert_eq!(wrap(Font::Plain, "ボムをキック", room), ["ボムを", "キック"]);
        assert_eq!(wrap(Font::Plain, "これは「爆弾」", room), ["これは", "「爆弾」"]);
        assert_eq!(wrap(Font::Plain, "按下Enter键", room), ["按下", "Enter", "键"]);
    }
}

#[test]
fn korean_is_broken_at_spaces_and_nothing_at_a_no_break_space() {
    for wrap in [Font::wrap, Font::wrap_anywhere] {
        let lines = |text: &str, widest: &str| wrap(Font::Plain, text, Font::Plain.width(widest));
        assert_eq!(lines("폭탄을 놓으세요", "폭탄을 놓으"), ["폭탄을", "놓으세요"]);
        assert_eq!(lines("도망치세요", "도망치"), ["도망치", "세요"]);
        assert_eq!(lines("Tu es prêt\u{a0}?", "Tu es prêt "), ["Tu es", "prêt\u{a0}?"]);
    }
}

#[test]
fn a_shortened_name_keeps_its_number() {
    assert_eq!(Font::Small.fit_name("Bartholomew (2)", 50), "Barthol..(2)");
}

#[test]
fn a_text_gets_the_largest_font_that_holds_it_whole() {
    let text = "Bombs hurt you too";
    let font = |width: i32, height: i32| Font::Large.fitting(text, width, height);
    let [plain, large] = [Font::Plain, Font::Large].map(|font| font.width(text));
    assert!(large * 10 >= plain * 13);
    assert_eq!([font(large, 14), font(large - 1, 14), font(plain - 1, 14)], [Font::Large, Font::Plain, Font::Small]);
    assert_eq!(font(plain - 1, 28), Font::Large);
    assert_eq!(font(Font::Large.width("Bombs") - 1, 200), Font::Plain);
}
