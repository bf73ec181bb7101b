class ticTacToe:
    """Tic-tac-toe as a search problem.

    A state s is a 3x3 matrix: 0 is empty, 1 is X and -1 is O.
    X is "MAX" and moves first; O is "MIN".
    No method may change the state that it is given.
    """

    def player(self, s):
        """Whose turn it is: "MAX" or "MIN"."""
        raise NotImplementedError

    def succ(self, s):
        """A list of all the states that one move leads to."""
        raise NotImplementedError

    def winner(self, s):
        """Who has won: "MAX", "MIN", or False if nobody has."""
        raise NotImplementedError

    def terminal(self, s):
        """True if the game is over, otherwise False."""
        raise NotImplementedError

    def utility(self, s):
        """1 if MAX has won, -1 if MIN has, otherwise 0."""
        raise NotImplementedError

    def max_val(self, s):
        """The largest min_val among the successors.

        When the game is over: its utility.
        """
        raise NotImplementedError

    def min_val(self, s):
        """The smallest max_val among the successors.

        When the game is over: its utility.
        """
        raise NotImplementedError

    def minmax(self, s):
        """The best next state for whoever is to move.

        When the game is over: the winner, or False for a draw.
        """
        raise NotImplementedError
