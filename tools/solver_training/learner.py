"""Gradient descent on the network's weights."""

from itertools import pairwise

import numpy as np

from teabreak.games.same.solver.bitboards import Floats
from teabreak.games.same.solver.network import Network
from tools.solver_training.lessons import WORTH, Lessons

HIDDEN = (48, 16)
EMPHASIS = np.array([[8], [1], [2]], np.float32)  # of each row of the forecast in the loss
# A beam keeps the boards that turn out well, so good surprises teach more than bad ones.
OPTIMISM = 0.8
AVERAGING = 0.03  # the share of each step that reaches the network in use


def untrained(features: int, random: np.random.Generator) -> Network:
    sizes = pairwise((features, *HIDDEN, len(WORTH)))
    layers = [random.normal(0, inputs**-0.5, (outputs, inputs + 1)) for inputs, outputs in sizes]
    return Network([layer.astype(np.float32) for layer in layers])


class Learner:
    """Adam on the cross-entropy of each share.

    The features are strongly correlated, so it learns on whitened ones, and folds the whitening
    into the first layer of the network that it gives back.
    """

    def __init__(self, network: Network, sample: Floats) -> None:
        spread = sample.std(axis=1) + 1e-4
        strengths, axes = np.linalg.eigh(np.cov(sample) / np.outer(spread, spread))
        white = (axes / np.sqrt(strengths + 0.03)) @ axes.T / spread
        # With a last row and column for the bias.
        self._whiten = np.eye(len(white) + 1)
        self._whiten[:-1] = np.column_stack([white, -white @ sample.mean(axis=1)])
        first, *rest = network.layers
        self._layers = [first @ np.linalg.inv(self._whiten), *(layer.copy() for layer in rest)]
        self._averages = [layer.copy() for layer in self._layers]
        self._slopes = [np.zeros_like(layer) for layer in self._layers]
        self._sizes = [np.zeros_like(layer) for layer in self._layers]
        self._steps = 0

    def network(self) -> Network:
        first, *rest = self._averages
        return Network([layer.astype(np.float32) for layer in (first @ self._whiten, *rest)])

    def study(self, lessons: Lessons, rate: float) -> None:
        """Take one step."""
        features = self._whiten[:-1, :-1] @ lessons.features + self._whiten[:-1, -1:]
        signals = Network(self._layers).activations(features)
        miss = signals[-1] * lessons.ceilings - lessons.targets
        error = miss / np.maximum(lessons.ceilings, 1) * EMPHASIS
        error *= np.where(WORTH @ miss < 0, OPTIMISM, 1 - OPTIMISM)
        self._steps += 1
        for index in reversed(range(len(self._layers))):
            layer, slope, size = self._layers[index], self._slopes[index], self._sizes[index]
            gradient = np.column_stack([error @ signals[index].T, error.sum(axis=1)])
            error = (layer[:, :-1].T @ error) * (signals[index] > 0)
            slope += 0.1 * (gradient - slope)
            size += max(0.002, 1 / self._steps) * (gradient * gradient - size)
            layer -= rate * slope / (np.sqrt(size) + 1e-6)
            self._averages[index] += AVERAGING * (layer - self._averages[index])
