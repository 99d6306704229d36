"""Pig's evaluation function, for OpenSpiel's states."""


def lead_of(player, goal):
    def evaluate(state):
        # Only as text does a state give its numbers: "Scores: 3 9, Turn total: 4 Current player: 0"
        words = str(state).split()
        scores, turn = [int(words[1]), int(words[2][:-1])], int(words[8])
        scores[turn] = min(goal, scores[turn] + int(words[5]))
        return (scores[player] - scores[1 - player]) / goal

    return evaluate
