//! Approver rules and the policies about who is asked.

use zhongshu_workflow::condition::Value;
use zhongshu_workflow::*;

use crate::support::{Request, facts, graph, names, signers, with_approval};

fn by(rule: Approver) -> Approval {
    Approval { approvers: vec![rule], ..Approval::default() }
}

fn head(level: u8) -> Query {
    Query::Rule(Approver::DepartmentHead { level })
}

#[test]
fn each_level_of_heads_is_asked_in_turn_and_once() {
    let approval = Approval { voting: Voting::Any, ..by(Approver::DepartmentHeads { levels: 5 }) };
    Request::at(approval, &[(head(1), "a"), (head(3), "a"), (head(4), "b")])
        .expect_open("a")
        .approve("a")
        .expect_open("b")
        .approve("b")
        .expect_open("Z");
}

#[test]
fn a_department_field_makes_a_pool_of_each_department() {
    let pool = |id: &str| Approver::Department { id: id.to_owned() };
    let mut facts = facts(0);
    facts.scope.fields.insert("picks".to_owned(), Value::List(names("d1 d2")));
    facts.people.extend(["d1", "d2"].map(|id| (Query::Rule(pool(id)), names("a b"))));
    let graph =
        with_approval(graph("start A end"), "A", by(Approver::DepartmentField { key: "picks".into() }));
    let request = Request::start_with(graph, facts).unwrap();
    let pools: Vec<_> = request.state.open_tasks().map(|(_, task)| task.pool.clone()).collect();
    assert_eq!(pools, [Some(pool("d1")), Some(pool("d2"))]);
}

#[test]
fn shares_and_counts_are_exact() {
    let share = |numerator, denominator, strict| Voting::Share { numerator, denominator, strict };
    for (voting, users, needed) in [
        (share(1, 2, false), "a b c d", 2),
        (share(1, 2, true), "a b c d", 3),
        (share(2, 3, false), "a b c", 2),
        (share(67, 100, false), "a b c", 3),
        (Voting::Count { count: 2 }, "a b c d", 2),
        (Voting::Count { count: 9 }, "a b", 2),
    ] {
        let mut request = Request::at(Approval { voting, ..signers(users) }, &[]);
        let passes = |user| request.approve(user).state.open_nodes().contains("Z");
        assert_eq!(users.split(' ').position(passes), Some(needed - 1), "{voting:?}");
    }
}

#[test]
fn the_starter_picks_for_the_nodes_on_their_path_and_for_no_others() {
    let start = |n, picks: &[(&str, &str)]| {
        let graph = graph("start A x [n > 0] B end; x [else] end");
        let mut facts = facts(n);
        facts.next_users.extend(picks.iter().map(|(node, users)| (node.to_string(), names(users))));
        Request::start_with(with_approval(graph, "B", by(Approver::ChosenByStarter)), facts)
    };
    assert_eq!(start(1, &[]).err(), Some(Refusal::ChoiceNeeded { node: "B".into(), label: "B".into() }));
    assert_eq!(start(1, &[("A", "friend")]).err(), Some(Refusal::NotYourChoice("A".into())));
    start(0, &[]).unwrap();
    let mut request = start(1, &[("B", "a b")]).unwrap();
    assert_eq!(request.vote("A", Vote::Approve), Err(Refusal::NotYourChoice("B".into())));
    request.facts.next_users.clear();
    request.approve("A").expect_open("a b");
}

#[test]
fn an_approver_picks_the_next_when_their_approval_reaches_it() {
    let graph = graph("start A cc sub Z end; sub: begin B end2");
    let mut request =
        Request::start_with(with_approval(graph, "B", by(Approver::ChosenByPrevious)), facts(0)).unwrap();
    assert!(request.definition.choices("start").is_empty());
    assert_eq!(request.definition.choices("A")[0].id, "B");
    assert!(matches!(request.vote("A", Vote::Approve), Err(Refusal::ChoiceNeeded { .. })));
    request.facts.next_users.insert(String::new(), names("b"));
    request.approve("A").expect_open("b").approve("b").return_to("Z", "B").unwrap();
    request.expect_open("b");
}

#[test]
fn a_starter_who_is_an_approver_is_asked_or_approves_or_gives_way_to_their_head() {
    let start = |when_starter, heads| {
        let people = [
            (Query::HeadsOf("starter".into()), heads),
            (Query::Rule(Approver::Administrator), "starter admin"),
        ];
        Request::at(Approval { when_starter, ..signers("starter") }, &people)
    };
    start(WhenSame::Ask, "head").expect_open("starter");
    let mut request = start(WhenSame::Approve, "head");
    assert_eq!(request.expect_open("Z").state.tasks[0].automatic, Some(Automatic::Starter));
    assert!(!request.state.has_approvals());
    request.return_to("Z", "A").unwrap();
    request.expect_open("starter");

    let asking = Command::Delegate { to: "starter".to_owned() };
    assert_eq!(start(WhenSame::Head, "head").act("head", asking), Err(Refusal::NotForStarter));
    let handing_back = Command::Transfer { to: "starter".to_owned() };
    assert_eq!(start(WhenSame::Head, "head").act("head", handing_back), Err(Refusal::NotForStarter));
    assert_eq!(start(WhenSame::Head, "").send("starter", 0, Command::Claim), Err(Refusal::NotForStarter));
}

#[test]
fn someone_who_has_approved_is_not_asked_twice_in_one_round() {
    let start = |when_repeated| {
        let graph = graph("start A B C x [n == 0] A; x [else] end");
        let mut facts = facts(0);
        facts.people.insert(Query::HeadsOf("A".into()), names("head"));
        Request::start_with(with_approval(graph, "B", Approval { when_repeated, ..signers("A b") }), facts)
            .unwrap()
    };
    start(WhenSame::Ask).approve("A").expect_open("A b");
    start(WhenSame::Head).approve("A").expect_open("b head");
    start(WhenSame::Approve).approve("A").expect_open("b").approve("b C A").expect_open("A b");
}

#[test]
fn one_of_several_named_who_cannot_be_asked_gets_a_stand_in() {
    let pool = |id: &str| Query::Rule(Approver::Department { id: id.to_owned() });
    let (departments, users) =
        (Approver::DepartmentField { key: "picks".into() }, Approver::Field { key: "picks".into() });
    for (rule, open) in [(departments, "? ?"), (users.clone(), "? x"), (Approver::ChosenByStarter, "? x")] {
        let mut facts = facts(0);
        facts.scope.fields.insert("picks".to_owned(), Value::List(names("x y")));
        facts.people.extend(
            [pool("x"), Query::Rule(users.clone()), Query::Rule(Approver::Administrator)]
                .map(|query| (query, names("x"))),
        );
        facts.next_users.insert(String::new(), names("x y"));
        let mut request =
            Request::start_with(with_approval(graph("start A B end"), "B", by(rule)), facts).unwrap();
        request.facts.next_users.clear();
        request.facts.gone.insert("y".to_owned());
        request.approve("A").expect_open(open);
    }
}

#[test]
fn a_pick_is_made_anew_after_a_take_back_or_a_return() {
    let graph = with_approval(graph("start A B end"), "B", by(Approver::ChosenByPrevious));
    let mut request = Request::start_with(graph, facts(0)).unwrap();
    for undo in [("A", Command::TakeBack), ("wrong", Command::Return { node: "A".into() })] {
        request.facts.next_users.insert("B".to_owned(), names("wrong"));
        request.approve("A").expect_open("wrong").facts.next_users.clear();
        request.act(undo.0, undo.1).unwrap();
        let needed = Refusal::ChoiceNeeded { node: "B".into(), label: "B".into() };
        assert_eq!(request.vote("A", Vote::Approve), Err(needed));
    }
}
