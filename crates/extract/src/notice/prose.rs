//! The parties that a notice names in its sentences and signature rather than under a label.

use regex::Regex;

use super::Stated;
use super::organisation::{is_organisation, leading_name};
use crate::chars::{head, squeeze, tail};
use crate::date::leading_date;
use crate::page::Page;

pub type Name = Option<Stated<String>>;

/// How far into the text its opening sentence may lie, in characters.
const OPENING_CHARS: usize = 2000;
const MAX_SENTENCES: usize = 50;

/// The agent and the buyer in `甲受乙的委托`, or in `受乙的委托，甲对…`.
pub fn mandate(page: &Page) -> (Name, Name) {
    if !page.text.contains("委托") {
        return (None, None);
    }
    let sentence = re!(
        r"([^，,。；;:：\s]{4,80}?)?\s?(?:[(（][^()（）]{2,20}[)）])?\s?[现兹]?接?受\s?([^，,。；;]{3,60}?)\s?[的之]?\s?委托(?:[，,]\s?([^，,。；;:：\s]{4,40}?公司))?"
    );
    let Some(found) = sentence.captures(&page.text) else {
        let engages = re!(r"([^，,。；;:：\s]{4,40}?)\s?现?委托\s?[^，,。；;:：\s]{4,40}公司");
        return (None, first_named(engages, head(&page.text, OPENING_CHARS)));
    };
    let name = |index: usize| {
        let (name, _) = leading_name(after_title(found.get(index)?.as_str()))?;
        Some(Stated::new(name, &found[0]))
    };
    (name(1).or_else(|| name(3)), name(2))
}

/// A name without its role, or the title that flattening has run into the first sentence.
fn after_title(text: &str) -> &str {
    re!("^(?:.*(?:公告|公示|现将|批复|现由|[】\\]])|采购人|招标人)")
        .find(text)
        .map_or(text, |title| &text[title.end()..])
}

/// The first match whose first group is an organisation.
fn first_named(sentence: &Regex, text: &str) -> Name {
    let mut from = 0;
    // A sentence that starts with other words may reach over the one that is wanted.
    for _ in 0..MAX_SENTENCES {
        let found = sentence.captures_at(text, from)?;
        let subject = found.get(1)?;
        let name = after_title(subject.as_str());
        if is_organisation(name) {
            return Some(Stated::new(name.to_owned(), &found[0]));
        }
        from = subject.end();
    }
    None
}

/// `某单位（以下简称“采购人”）`.
pub fn called_buyer(page: &Page) -> Name {
    let sentence =
        re!(r#"([^，,。；;:：\s受]{4,40})\s?[(（](?:以下简?称为?)?[“"]?(?:采购人|招标人)[”"]?[)）]"#);
    first_named(sentence, &page.text)
}

/// The body in `现将某单位2026年3月采购意向公开如下`, or in a title of that form.
pub fn announcer_of_intent(page: &Page, title: &str) -> Name {
    let sentence = re!(r"(?:^|现将)\(?([^,。;:]{4,40}?)\)?20[0-9]{2}年[^,。;]{0,24}采购意向");
    first_named(sentence, head(page.squeezed(), OPENING_CHARS))
        .or_else(|| first_named(sentence, &squeeze(title)))
}

/// The body that opens with `某单位拟对…进行采购` or `某单位的…项目`.
pub fn opening_subject(page: &Page) -> Name {
    let sentence = re!(
        r"(?:^|[\s。，,])([^，,。；;:：\s]{4,40}?)\s?(?:(?:[现拟]?[对就]|拟)[^。；;]{2,60}?(?:进行|组织|采用|公开)[^。；;，,]{0,10}(?:采购|招标|询价|磋商|谈判|比选|征集|招募|遴选)|(?:现?拟|计划)(?:采购|购置|招标)|的[^。；;]{2,100}?(?:项目于|(?:评[标审]工作|公示|[开评]标)已经?结束))"
    );
    first_named(sentence, head(&page.text, OPENING_CHARS))
}

/// The body to which a reply is written: `某单位：你单位报来的…`.
pub fn addressee(page: &Page) -> Name {
    first_named(re!(r"([^，,。；;:：\s号)）]{4,40})[:：]\s?(?:你|贵|报来|[^。:：]{0,150}收悉)"), &page.text)
}

/// `委托某公司代理本项目`.
pub fn engaged_agent(page: &Page) -> Name {
    let sentence = re!(
        r"(?:委托|抽取|由)\s?([^，,。；;:：\s]{4,40}?公司)\s?(?:作?为[^，,。；;]{0,8}代理|代理|[，,]?(?:[对就][^，,。；;]{2,60})?(?:进行|组织|负责)(?:公开|本次|竞争性)?(?:招标|磋商|谈判|询价))"
    );
    first_named(sentence, &page.text)
}

/// The body whose name opens the title, if the text is in its voice (我校) or names one of its offices.
pub fn speaker(page: &Page, title: &str) -> Name {
    let owner = re!(
        "^(?:关于)?([一-龥()（）]{2,30}?(?:(?:大学|学院)(?:[一-龥]{0,8}?医院)?|学校|[中小]学|医院|卫生院|研究[院所]|公司(?:[一-龥]{2,6}分公司)?|银行(?:股份有限公司)?(?:[一-龥]{2,6}[分支]行)?|局))"
    );
    let name =
        owner.captures(title)?.get(1).map(|name| name.as_str()).filter(|name| is_organisation(name))?;
    let voice = match name.chars().last()? {
        _ if name.contains("银行") => re!("[我本]行"),
        '司' => re!("我(?:公?司|单位)"),
        '局' => re!("我(?:局|单位)"),
        _ => re!("我(?:[校院所]|单位)"),
    };
    let (text, plain) = (page.squeezed(), squeeze(name));
    let has_office = text.match_indices(&plain).take(20).any(|(at, _)| {
        re!("^(?:国资|资产|后勤|总务|设备|采购|招标|招投标|基建|纪[委检])[一-龥]{0,6}?(?:[处科部办室]|中心)").is_match(&text[at + plain.len()..])
    });
    (has_office || voice.is_match(text)).then(|| Stated::new(name.to_owned(), title))
}

/// The one or two names that stand alone above the closing date.
pub fn signers(page: &Page) -> Vec<&str> {
    let lines: Vec<_> =
        if page.is_flattened { page.text.split_whitespace().collect() } else { page.text.lines().collect() };
    let above_date = (1..lines.len()).rev().find(|&index| {
        re!("^[2二][^:：./-]*$|^20[0-9./-]{6,8}$").is_match(head(lines[index], 30))
            && is_organisation(lines[index - 1])
            && leading_date(&lines[index..lines.len().min(index + 6)].join("\n")).is_some()
    });
    let Some(date) = above_date else { return signer_in_line(page).into_iter().collect() };
    let count = lines[..date].iter().rev().take(2).take_while(|line| is_organisation(line)).count();
    let is_labelled = lines[..date - count]
        .last()
        .is_some_and(|line| re!("(?:[:：]|地[点址]|名称|单位|人|供应商)$").is_match(line));
    if is_labelled { Vec::new() } else { lines[date - count..date].to_vec() }
}

/// The name before the date that ends a text without line breaks.
fn signer_in_line(page: &Page) -> Option<&str> {
    let signature = re!(
        r"(?:[^:：]\s|[。0-9])([^，,。；;:：\s0-9]{4,40})\s?20[0-9]{2}年\s?[0-9]{1,2}月\s?[0-9]{1,2}日\s?(?:$|附件)"
    );
    Some(signature.captures(tail(&page.text, 400))?.get(1)?.as_str()).filter(|name| is_organisation(name))
}
