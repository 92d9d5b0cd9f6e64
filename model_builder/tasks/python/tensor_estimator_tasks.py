from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.datasets import make_moons
from sklearn.decomposition import PCA
from sklearn.ensemble import (
    AdaBoostClassifier,
    GradientBoostingRegressor,
    HistGradientBoostingClassifier,
)
from sklearn.linear_model import PoissonRegressor, RidgeCV
from sklearn.model_selection import GroupShuffleSplit, ParameterGrid
from sklearn.neighbors import KNeighborsRegressor
from sklearn.preprocessing import OneHotEncoder, QuantileTransformer, StandardScaler
from torch import nn
from torch.utils.data import ConcatDataset, Dataset


# multiply batches of matrices in PyTorch
# do a batched matmul of two 3D tensors with bmm
# (B, n, m) times (B, m, p) for every sample
def batched_matmul(first: torch.Tensor, second: torch.Tensor):
    product = torch.bmm(first, second)


# compute attention scores with einsum
# contract query and key tensors by index notation in torch
# dot every query with every key per batch
def einsum_scores(queries: torch.Tensor, keys: torch.Tensor):
    scores = torch.einsum("bqd,bkd->bqk", queries, keys)


# create a causal mask
# build a lower triangular boolean tensor in torch
# tokens must not attend to the future
def causal_mask(length: int):
    mask = torch.tril(torch.ones(length, length, dtype=torch.bool))


# check if two tensors are approximately equal
# compare torch results within a tolerance
# my outputs differ only by float rounding
def tensors_close(first: torch.Tensor, second: torch.Tensor):
    close = torch.allclose(first, second, atol=1e-6)


# check that a tensor has no inf or NaN
# test all torch values for being finite
# skip the step when my loss blows up
def tensor_finite(tensor: torch.Tensor):
    finite = bool(torch.isfinite(tensor).all())


# get the cumulative sum of a tensor
# accumulate along a dimension in torch
# running total of sorted probabilities for top-p sampling
def tensor_cumsum(tensor: torch.Tensor, dim: int):
    totals = torch.cumsum(tensor, dim=dim)


# get the indices that sort a tensor
# argsort torch scores from high to low
# rank my candidates by model output
def tensor_argsort(scores: torch.Tensor):
    order = torch.argsort(scores, descending=True)


# select the tensor elements where a mask is true
# pull flagged values into a flat torch tensor
# keep only the losses of real tokens
def tensor_masked(tensor: torch.Tensor, mask: torch.Tensor):
    selected = torch.masked_select(tensor, mask)


# repeat each element of a tensor
# duplicate rows consecutively with torch
# [1, 2] should become [1, 1, 2, 2] for beam search
def tensor_interleave(tensor: torch.Tensor, times: int):
    repeated = torch.repeat_interleave(tensor, times, dim=0)


# sum tensor rows by group index
# scatter-add values into buckets in torch
# aggregate messages per node in my graph network
def tensor_group_sum(values: torch.Tensor, groups: torch.Tensor, count: int):
    sums = values.new_zeros(count, values.size(1)).index_add_(0, groups, values)


# get the mean and standard deviation of a tensor
# compute both statistics per feature in torch
# what numbers should I normalize my batch with
def tensor_statistics(tensor: torch.Tensor):
    std, mean = torch.std_mean(tensor, dim=0)


# take the log of a tensor safely
# clamp before the torch logarithm
# log of zero probabilities makes my loss NaN
def tensor_log(tensor: torch.Tensor):
    logs = torch.log(tensor.clamp(min=1e-12))


# count the labels in a tensor
# tally each class index with torch bincount
# how imbalanced is my batch of targets
def tensor_bincount(labels: torch.Tensor):
    counts = labels.bincount()


# make a tensor contiguous
# copy a permuted torch tensor into plain memory order
# view size is not compatible with input tensor's size and stride
def tensor_contiguous(tensor: torch.Tensor):
    packed = tensor.contiguous()


# cast a tensor to the type of another
# match the dtype of a reference in torch
# expected scalar type Float but found Double
def tensor_like(tensor: torch.Tensor, reference: torch.Tensor):
    matched = tensor.type_as(reference)


# check if a tensor is on the GPU
# test whether torch data lives in CUDA memory
# did my batch get moved off the CPU
def tensor_on_gpu(tensor: torch.Tensor):
    on_gpu = tensor.is_cuda


# get the memory size of a tensor
# compute the bytes taken by torch data
# how much RAM does this activation need
def tensor_bytes(tensor: torch.Tensor):
    size = tensor.element_size() * tensor.numel()


# cut a tensor into sliding windows
# unfold a torch sequence into overlapping pieces
# make fixed-length frames from my signal tensor
def tensor_windows(tensor: torch.Tensor, size: int, step: int):
    windows = tensor.unfold(0, size, step)


# keep the gradient of an intermediate tensor
# retain grad on a non-leaf in torch
# .grad is None for my hidden activations
def keep_gradient(tensor: torch.Tensor):
    tensor.retain_grad()


# make PyTorch deterministic
# force reproducible torch algorithms
# results differ between runs even with a fixed seed
def deterministic():
    torch.use_deterministic_algorithms(True)


# enable TF32 matrix multiplication
# trade float32 precision for speed in torch
# PyTorch warns that my tensor cores are not being used
def enable_tf32():
    torch.set_float32_matmul_precision("high")


# print tensors without scientific notation
# set the decimals that torch displays
# my tensor shows 1.0000e-04 and is hard to read
def tensor_printing(decimals: int):
    torch.set_printoptions(precision=decimals, sci_mode=False)


# wait for the GPU to finish
# synchronize CUDA before reading a timer in torch
# my PyTorch benchmark is impossibly fast
def cuda_sync():
    torch.cuda.synchronize()


# get the free GPU memory
# ask torch for available and total CUDA bytes
# is there room on the card for a bigger batch
def cuda_free():
    free, total = torch.cuda.mem_get_info()


# keep a list of layers in a model
# register repeated blocks with nn.ModuleList
# layers in a plain Python list are missing from parameters()
def layer_list(width: int, depth: int):
    layers = nn.ModuleList(nn.Linear(width, width) for _ in range(depth))


# store a non-trainable tensor in a model
# register a buffer on a torch Module
# my constant does not move to the GPU with the network
def add_buffer(model: nn.Module, name: str, tensor: torch.Tensor):
    model.register_buffer(name, tensor)


# list the layers of a model by name
# walk all submodules of a torch network
# what is the layer called that I want to hook
def layer_names(model: nn.Module):
    layers = dict(model.named_modules())


# convert a model to half precision
# cast the weights of a torch Module to float16
# halve my network's memory for inference
def model_half(model: nn.Module):
    model.half()


# weight the positive class in a binary loss
# create a torch BCEWithLogitsLoss with pos_weight
# my yes/no network ignores the rare class
def weighted_bce(weight: float):
    criterion = nn.BCEWithLogitsLoss(pos_weight=torch.tensor(weight))


# compute the L1 loss
# get the mean absolute error between torch tensors
# a regression loss that is gentler on outliers than MSE
def l1_loss(predictions: torch.Tensor, targets: torch.Tensor):
    loss = F.l1_loss(predictions, targets)


# compute a triplet loss
# pull anchors toward positives and away from negatives in torch
# train face embeddings with a margin
def triplet_loss(anchor: torch.Tensor, positive: torch.Tensor, negative: torch.Tensor):
    loss = F.triplet_margin_loss(anchor, positive, negative)


# apply the GELU activation
# pass a torch tensor through the Gaussian error unit
# which nonlinearity do transformer blocks use
def gelu(tensor: torch.Tensor):
    activated = F.gelu(tensor)


# initialize a layer with He initialization
# fill weights using torch's kaiming_normal_
# good starting values for a ReLU network
def he_init(layer: nn.Linear):
    nn.init.kaiming_normal_(layer.weight, nonlinearity="relu")


# use a one-cycle learning rate schedule
# ramp up and anneal with torch's OneCycleLR
# train with the super-convergence policy
def one_cycle(optimizer: torch.optim.Optimizer, max_lr: float, steps: int):
    scheduler = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=max_lr, total_steps=steps)


# drop the learning rate at given epochs
# decay on milestones with torch's MultiStepLR
# divide the rate by ten at epochs 30 and 60
def milestones(optimizer: torch.optim.Optimizer, epochs: list[int]):
    scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones=epochs, gamma=0.1)


# combine several PyTorch datasets
# chain data sources with ConcatDataset
# train on two image folders through one loader
def concat_datasets(datasets: list[Dataset]):
    combined = ConcatDataset(datasets)


# assign new points to existing clusters
# predict with a fitted scikit-learn KMeans
# which segment does a new customer belong to
def kmeans_assign(model: KMeans, X: np.ndarray):
    labels = model.predict(X)


# project new data with a fitted PCA
# apply learned scikit-learn components to the test set
# reduce unseen samples without refitting
def pca_project(pca: PCA, X: np.ndarray):
    reduced = pca.transform(X)


# reconstruct data from principal components
# invert a scikit-learn PCA
# get back to the original features from the reduced ones
def pca_reconstruct(pca: PCA, reduced: np.ndarray):
    restored = pca.inverse_transform(reduced)


# train a classifier on data with missing values
# fit scikit-learn's HistGradientBoostingClassifier
# a LightGBM-like model that accepts NaN
def hist_boosting(X: np.ndarray, y: np.ndarray):
    model = HistGradientBoostingClassifier().fit(X, y)


# train an AdaBoost classifier
# boost decision stumps with scikit-learn
# combine weak learners that focus on earlier mistakes
def adaboost(X: np.ndarray, y: np.ndarray):
    model = AdaBoostClassifier().fit(X, y)


# predict a quantile instead of the mean
# fit scikit-learn gradient boosting with the pinball loss
# I need an upper bound for my forecast
def quantile_boosting(X: np.ndarray, y: np.ndarray, quantile: float):
    model = GradientBoostingRegressor(loss="quantile", alpha=quantile).fit(X, y)


# choose the ridge penalty by cross-validation
# fit scikit-learn's RidgeCV over several alphas
# how strong should my L2 regularization be
def ridge_cv(X: np.ndarray, y: np.ndarray, alphas: list[float]):
    model = RidgeCV(alphas=alphas).fit(X, y)


# fit a regression for count data
# train scikit-learn's PoissonRegressor
# predict the number of claims, which is never negative
def poisson_regression(X: np.ndarray, y: np.ndarray):
    model = PoissonRegressor().fit(X, y)


# do regression with nearest neighbors
# fit scikit-learn's KNeighborsRegressor
# estimate a price from the k most similar houses
def knn_regression(X: np.ndarray, y: np.ndarray, k: int):
    model = KNeighborsRegressor(n_neighbors=k).fit(X, y)


# preprocess columns by their dtype
# scale numbers and encode the rest with scikit-learn column selectors
# avoid listing every feature name in my ColumnTransformer
def by_dtype():
    preprocessor = make_column_transformer(
        (StandardScaler(), make_column_selector(dtype_include="number")),
        (OneHotEncoder(handle_unknown="ignore"), make_column_selector(dtype_exclude="number")),
    )


# split train and test without sharing groups
# hold out whole subjects with scikit-learn's GroupShuffleSplit
# the same patient must not be in both sets
def group_split(X: np.ndarray, groups: np.ndarray):
    train, test = next(GroupShuffleSplit(n_splits=1, test_size=0.2).split(X, groups=groups))


# list all hyperparameter combinations
# expand a search space with scikit-learn's ParameterGrid
# loop over the settings myself instead of using GridSearchCV
def parameter_grid(space: dict[str, list[Any]]):
    combinations = list(ParameterGrid(space))


# compute the F2 score
# weight recall above precision with scikit-learn's fbeta
# missed positives cost me more than false alarms
def f2_score(y_true: np.ndarray, y_pred: np.ndarray):
    score = metrics.fbeta_score(y_true, y_pred, beta=2)


# compute top-k accuracy
# count a hit when the label is among the best guesses in scikit-learn
# top-5 score from my class probabilities
def top_k(y_true: np.ndarray, scores: np.ndarray, k: int):
    accuracy = metrics.top_k_accuracy_score(y_true, scores, k=k)


# compute NDCG
# evaluate a ranking against graded relevance with scikit-learn
# how good is the order of my search results
def ndcg(relevance: np.ndarray, scores: np.ndarray, k: int):
    quality = metrics.ndcg_score(relevance, scores, k=k)


# compute the Brier score
# measure the squared error of probabilities with scikit-learn
# how accurate are my predicted chances of rain
def brier(y_true: np.ndarray, probabilities: np.ndarray):
    score = metrics.brier_score_loss(y_true, probabilities)


# generate two interleaving half circles
# make the moons toy dataset with scikit-learn
# sample data that no straight line can separate
def moons(count: int):
    X, y = make_moons(n_samples=count, noise=0.1)


# transform features to a normal distribution by rank
# apply scikit-learn's QuantileTransformer
# force my skewed columns into a bell shape
def rank_gauss(X: np.ndarray):
    transformed = QuantileTransformer(output_distribution="normal").fit_transform(X)
