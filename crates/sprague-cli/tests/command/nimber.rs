use crate::support::{assert_fails, run};

#[test]
fn each_operation_prints_its_result() {
    for (arguments, result) in [
        ("mul 18446744073709551615 18446744073709551615", "11290409524105353207"),
        ("div 11 16", "68"),
        ("inv 16", "170"),
        ("sqrt 3", "2"),
        ("add 5 3", "6"),
        ("pow 16 -1", "170"),
        ("pow 16 18446744073709551616", "16"),
        ("pow 0 36893488147419103230", "0"),
    ] {
        assert_eq!(
            run(&format!("nimber {arguments}"), "").output,
            format!("{result}\n"),
            "{arguments}"
        );
    }
}

#[test]
fn pairs_come_from_standard_input_with_or_without_a_count() {
    assert_eq!(run("nimber mul -", "2\r\n5 6\r\n2 2\r\n").output, "8\n3\n");
    assert_eq!(run("nimber mul -", &"5 6\n".repeat(100)).output, "8\n".repeat(100));
    assert_eq!(run("nimber inv -", "16\n1\n").output, "170\n1\n");
}

#[test]
fn faults_print_no_result() {
    assert_fails("nimber div 1 0", "", 2, "division by zero");
    assert_fails("nimber mul 1", "", 2, "takes 2 numbers");
    assert_fails("nimber mul 1 18446744073709551616", "", 3, "2^64 - 1");
    assert_fails("nimber mul -", "3\n1 1\n", 2, "the count is 3, but the list has 1 pair");
    assert_fails("nimber mul -", "1 1\n2 -2\n", 2, "line 2: -2 is negative");
}
