import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from teabreak import Dice
from teabreak.games.same import Board, BoardError, Scoring
from teabreak.games.same.rules.board import read_board, read_boards
from teabreak.games.same.rules.dealing import random_board
from tests.mutations import read_either

GRID = ".2.3\n1123\n3321"
BOARD = Board(((3, 1), (3, 1, 2), (2, 2), (1, 3, 3)), width=4, height=3)
CELLS = "0,2,0,3,1,1,2,3,3,3,2,1"
LETTERS = ".B.C\nAABC\nCCBA"


def save_file(*steps, position=None, game="Same Game"):
    fields = [
        *[("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("VERSION", "1")],
        *[("GAME", game), ("PARAMS", "5x5c3s2"), ("CPARAMS", "4x3c3s1"), ("DESC", CELLS)],
        *[("NSTATES", str(len(steps) + 1)), ("STATEPOS", str(position or len(steps) + 1))],
        *(("MOVE" if step[0] == "M" else "RESTART", step) for step in steps),
    ]
    return "".join(f"{name:8}:{len(value)}:{value}\n" for name, value in fields)


def separated(separator, grid=GRID):
    return "\n".join(separator.join(line) for line in grid.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        LETTERS,
        LETTERS.lower(),
        ".b.C\nAabc\nCcBa",
        ".B.C\nAabc\nCcba",
        ".Y.B\nRRYB\nBBYR",
        ".1.2\n0012\n2210",
        "．２．３\n１１２３\n３３２１",
        *map(separated, [" ", ",", ";", "\t", ", ", " | ", "\xa0"]),
        separated(",").replace("\n", ",\n") + ",\n,,,,\n",
        '".","2",".","3"\n"1","1","2","3"\n"3","3","2","1"',
        "sep=;\n" + separated(";"),
        "sep=;\n" + separated(";", LETTERS),
        "A,B,C,D\n" + separated(","),
        ".,2.0,.,3.0\n1.0,1.0,2.0,3.0\n3.0,3.0,2.0,1.0",
        GRID.replace("\n", "\r\n"),
        GRID.replace("\n", "\r"),
        "\n\n  " + GRID.replace("\n", " \n\n  "),
        "\ufeff" + GRID,
        "# 1234\n" + GRID + "  # the bottom row\n// 4321",
        f"{GRID}\nBest score: 1200",
        f"4x3c3s2:{CELLS}",
        f"4x3:{CELLS}\n",
        f"4X3C3S2: {CELLS.replace(',', ', ')}",
        f"4x3c3s2r:{CELLS}",
        f'"4x3c3s2:{CELLS}"',
        f"From Mum, at 10:30\n4x3c3s2:{CELLS[:12]}\n{CELLS[12:]}\nGood luck!",
        f"Game ID: 4x3c3s2:{CELLS}",
        f"https://example.org/samegame.html#4x3c3s2:{CELLS}",
        f"https://example.org/samegame.html#4x3c3s2%3A{CELLS.replace(',', '%2C')}",
        f"#/same?id=4x3c3s2:{CELLS}&scoring=classic",
        *(separated(each).replace(".", "") for each in ",;\t|"),
        "\n".join(f",,{line},," for line in separated(",").replace(".", "").splitlines()),
        "\n".join(f"| {line} |" for line in separated(" | ").splitlines()),
        GRID.replace("\n", "\n\n", 1),
        save_file(),
    ],
)
def test_a_board_reads_the_same_however_it_is_written(text):
    assert Board.parse(text) == BOARD


@pytest.mark.parametrize("grid", [GRID, LETTERS, separated(","), separated(" ", LETTERS)])
@pytest.mark.parametrize(
    "title",
    [
        *["Board 1", "Puzzle", "SAMEGAME", "My best board", "Board1", "第一關", "-----"],
        *["4x3", "4 3", "3 4 3", "15 x 15, 5 colours", "2026-03-01", "Level 3: 15 moves", "10:30"],
    ],
)
def test_a_title_is_not_taken_for_a_row(title, grid):
    assert Board.parse(f"{title}\n{grid}") == BOARD


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "big5", "gbk"]
)
def test_a_file_reads_the_same_in_any_encoding(encoding):
    assert Board.parse(f"第一關\r\n{GRID}\r\n".encode(encoding)) == BOARD


@pytest.mark.parametrize(
    ("text", "scoring"),
    [("2:1,1,2,2", Scoring.TATHAM_2), ("2x2c3s1:1,1,2,2", Scoring.TATHAM_1), ("11\n22", None)],
)
def test_only_a_game_id_names_a_scoring(text, scoring):
    assert read_board(text) == (Board(((2, 1), (2, 1)), 2, 2), scoring)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "no board"),
        ("Dear Ann, how are you?", "no board"),
        ("2:0,0,0,0", "no balls"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("Title\n123\n12\n123", "Line 3: “"),
        ("12\n123\n123", "Line 1: “"),
        ("abc\nabc\nab", "Line 3: “"),
        ("12?4\n1234\n1234", "Line 1:"),
        ("1234\n1234\n1l34", "Line 3:"),
        ("NaN,2,3\n1,2,3\n1,2,3", "Line 1:"),
        ("about 1,2,3\n1,2,3\n1,2,3", "Line 1: “about 1,2,3”"),
        ("123 top\n123\n123", "Line 1:"),
        ("#DIV/0!,2,3\n1,2,3\n1,2,3", "Line 1:"),
        ("RRGB\nBBGR\nGGRR (bottom)", "Line 3:"),
        ("RRGB\nBBGR\nYYPP<-bottom", "Line 3:"),
        ("Board: 1123\n3321\n2211", "Line 1:"),
        ("Top:rrgb\nbbgr\nggrr", "Line 1:"),
        ("1---\n3321\n2211", "Line 1:"),
        ("R _ _ _\nB B G R\nG G R R", "Line 1:"),
        ("1123\nBBGR\nGGRR", "Line 1:"),
        ("123\nhello there\n123", "Line 2:"),
        ("  1 2 3 4\n1 R R G B\n2 B B G R", "line 2 "),
        ("1 2 3 4\n" + separated(" ", LETTERS), "Line 1:"),
        ("[[1,1,2,3],[3,3,2,1],[2,2,1,1]]", "line 1 "),
        ("[[1, 1, 2],\n [3, 3, 2]]", "line 1 "),
        ("4 2 1 1 ?\n1 2 1 2\n1 1 2 2", "Line 1:"),
        ("1,1,2;3,3,2", "line 1 "),
        ("1 1 2 | 3 3 2", "line 1 "),
        ("#N/A,2,3\n1,2,3\n1,2,3", "Line 1: “#N/A,2,3”"),
        ("1: RRG\n2: BBG", "line 1 "),
        ("[Savegame]\nColorCount=5\nGameId=1234567", "line 1 "),
        (",0,1,2\n0,1,1,2\n1,2,2,1", "line 1 a heading"),
        ("1 2 3 4\n1 1 2 2\n2 2 1 1", "line 1 a heading"),
        ("GAME\nRRBB\nBBRR", "line 1 a heading"),
        ("11\n22\n\n11\n22\n11", "line 4 start another"),
        ("1122\n2211\n\n1122\n2211", "line 4 start another"),
        ("11\n22\n\n12\n1.", "board at line 4"),
        ("11\n22\n\n" * 201, "201 boards"),
        (save_file(game="Mines"), "“Mines”"),
        (save_file()[:120], "cut short"),
        (save_file("M4,5", position=3), "Line 8 "),
        (save_file("M0,1"), "do not fit"),
        ("https://example.org/#/same?challenge=abc", "challenge link"),
        ("#/same?id=2:1,1,2,2&scoring=best", "“scoring”"),
        ("2:1,x,1,1", "cell 2 "),
        ("112\n1.2", "row 1 from the top, column 2"),
        ("2:1,1,0,1", "row 1 from the top, column 1"),
        ("1.2\n1.2", "Column 2 is empty"),
        ("01234\n56789", "Line 2:"),
        ("ABCDE\nFGHIJ", "Line 2:"),
        ("1 2\n3 10", "Line 2:"),
        ("2:1,4,1,1", "cell 2 of the game ID is “4”"),
        ("2c10:1,1,1,1", "at most 9 colours"),
        ("1" * 31, "31 wide and 1 high"),
        ("11\n" * 31, "2 wide and 31 high"),
        ("999999x2:1,1", "999999 wide"),
        pytest.param("1" * 200_000, "too long", id="huge"),
        ("3x2:1,1,2", "has 6 cells, but the game ID has 3"),
        ("2x2s3:1,1,2,2", "“2x2s3”"),
        ("5x5c3s2#12345", "random seed"),
        ("2:1,1,2,2\n2:1,1,2,2", "Line 2 starts a second"),
    ],
)
def test_a_fault_gets_a_message_that_says_where(text, says):
    with pytest.raises(BoardError) as caught:
        Board.parse(text)
    assert says in str(caught.value)


def test_a_stray_blank_line_does_not_cut_a_board_in_two():
    assert Board.parse("11221\n22112\n\n12121\n21212\n11111").height == 5


def test_the_page_s_own_link_keeps_its_scoring():
    link = f"https://example.org/tea/#/same?id=4x3c3s2:{CELLS}&scoring=standard"
    assert read_board(link) == (BOARD, Scoring.STANDARD)
    assert read_board(f"{link[:50]}\n{link[50:]}") == (BOARD, Scoring.STANDARD)


@pytest.mark.parametrize(
    "text",
    [
        f"{GRID}\n\n1122\n2211\n1212",
        f"{GRID}\n\n1122\n2211\n1212".replace("\n", "\r\r\n"),
        f"Position 1\n{GRID}\nPosition 2\n1122\n2211\n1212\n",
        f"# 1\n{GRID}\n# 2\n1122\n2211\n1212",
        f"4 3\n{GRID}\n\n4 3\n1122\n2211\n1212",
        f"4x3:{CELLS}\n4x3:1,1,2,2,2,2,1,1,1,2,1,2",
        f"4x3:{CELLS}\n\n1122\n2211\n1212",
    ],
)
def test_each_board_of_a_file_is_read(text):
    assert [each.dealt for each in read_boards(text)] == [BOARD, Board.parse("1122\n2211\n1212")]


@pytest.mark.parametrize(
    ("text", "position"),
    [
        (save_file("M4,5"), "...3\n.223\n3321"),
        (save_file("M4,5", "M8,9", position=2), "...3\n.223\n3321"),
        (save_file("M4,5", CELLS, "M8,9"), "...3\n.223\n1121"),
        (save_file("M4,5", position=1), GRID),
    ],
)
def test_a_save_file_gives_the_position_that_was_on_the_screen(text, position):
    assert read_board(text) == (Board.parse(position), Scoring.TATHAM_1)


@settings(derandomize=True, max_examples=300)
@given(
    st.integers(),
    st.sampled_from(["", " ", ",", "\t"]),
    st.sampled_from(["12345", "01234", "RGBYP", "abcde"]),
    st.sampled_from(["Top: ", " (last)", "?", "-", "_", " <-", "x", "*", "\t", "é", "", "7", ")"]),
)
def test_a_slip_or_a_remark_in_a_row_never_loses_the_row(seed, separator, colours, slip):
    dice = Dice(seed)
    width, height = 5 + dice.below(11), 4 + dice.below(5)
    rows = [[dice.choice(colours) for _ in range(width)] for _ in range(height)]
    row = dice.choice([rows[0], rows[-1], dice.choice(rows)])
    place = dice.choice([0, width, dice.below(width)])
    row[place : place + dice.below(2)] = [slip]
    try:
        (written,) = read_boards("\n".join(map(separator.join, rows)))
    except BoardError as error:
        assert "line" in str(error).lower()  # noqa: PT017
    else:
        assert written.dealt.height == height


@settings(derandomize=True, max_examples=300)
@given(
    st.sampled_from([GRID, separated(","), f"#/same?id=4x3:{CELLS}&scoring=s1", save_file("M4,5")]),
    st.lists(st.tuples(st.integers(0, 200), st.integers(0, 9), st.binary(max_size=2)), max_size=3),
)
def test_a_damaged_file_gives_boards_or_a_board_error(text, changes):
    data = bytearray(text.encode())
    for place, length, new in changes:
        start = place % (len(data) + 1)
        data[start : start + length] = new
    for written in read_either(read_boards, bytes(data), text, BoardError):
        assert Board.parse(str(written.dealt)) == written.dealt


@given(st.integers(1, 30), st.integers(1, 30), st.integers(1, 9), st.integers())
def test_an_exported_position_imports_as_itself(width, height, colours, seed):
    dice = Dice(seed)
    board = random_board(width, height, colours, dice)
    for _ in range(dice.below(4)):
        if len(board.groups()) > 1:
            board = board.remove(dice.choice(board.groups()))
    assert Board.parse(str(board)) == board
    assert read_board(board.game_id(Scoring.TATHAM_1)) == (board, Scoring.TATHAM_1)


@given(st.text("0123x.cs:, \n#aB²٣") | st.text() | st.binary(), st.sampled_from(["", GRID, "2:1,"]))
def test_any_text_gives_a_board_or_a_board_error(noise, start):
    try:
        board = Board.parse(start + noise if isinstance(noise, str) else start.encode() + noise)
    except BoardError as error:
        message = str(error)
    else:
        message = "read"
        assert Board.parse(str(board)) == board
    assert len(message.splitlines()) == 1
