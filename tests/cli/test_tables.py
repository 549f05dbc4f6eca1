from game.cli.tables import table_lines


def test_a_chinese_letter_takes_two_columns_and_a_name_is_never_read_as_a_number():
    rows = [(1, "\u5929\u5143", 12), (10, "1e3", None)]
    assert table_lines(("", "", "depth"), rows, name_column=1)[1:] == [" 1  \u5929\u5143       12", "10  1e3         -"]
