from games.kit.memo import once_a_move


def test_a_result_is_shared_only_while_the_very_same_objects_are_given():
    joined = once_a_move(lambda first, second: first + second)
    state, content = [1], [2]
    kept = joined(state, content)
    assert joined(state, content) is kept
    assert joined(state, [3]) == [1, 3]
    assert joined([4], content) == [4, 2]
    assert joined(state, content) == kept
    assert joined(state.copy(), content) is not joined(state, content)
