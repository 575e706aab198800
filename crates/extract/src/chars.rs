//! Small helpers over Chinese text.

pub fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}')
}

/// White space, and the invisible characters that editors leave behind.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// Any full-width ASCII character as its plain form, and the look-alike 釆 of scanned templates as 采.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '釆' => '采',
        _ => c,
    }
}

/// Narrows digits, letters and the signs inside numbers, but leaves punctuation as it was written.
pub fn narrow_alphanumeric(c: char) -> char {
    let plain = narrow(c);
    if plain.is_ascii_alphanumeric() || matches!(plain, '.' | '%' | '-' | '/') { plain } else { c }
}

/// The text without gaps and with full-width characters narrowed.
pub fn squeeze(text: &str) -> String {
    text.chars().filter(|c| !is_gap(*c)).map(narrow).collect()
}

/// The text on one line, with single spaces.
pub fn one_line(text: &str) -> String {
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// At most the first `count` characters.
pub fn head(text: &str, count: usize) -> &str {
    if text.len() <= count {
        return text;
    }
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}

/// At most the last `count` characters.
pub fn tail(text: &str, count: usize) -> &str {
    text.char_indices().rev().take(count).last().map_or("", |(start, _)| &text[start..])
}

pub fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or(text)
}

/// The value of a Chinese digit, in its everyday or its banker's form.
pub fn han_digit(c: char) -> Option<u32> {
    ["零〇○OoΟ", "一壹", "二贰貳两", "三叁", "四肆", "五伍", "六陆陸", "七柒", "八捌", "九玖"]
        .iter()
        .zip(0..)
        .find_map(|(forms, value)| forms.contains(c).then_some(value))
}
