from collections.abc import Callable

import numpy as np
import pandas as pd
from sklearn import set_config
from sklearn.base import BaseEstimator, clone
from sklearn.calibration import CalibratedClassifierCV, calibration_curve
from sklearn.cluster import HDBSCAN, AgglomerativeClustering, KMeans, MiniBatchKMeans
from sklearn.compose import TransformedTargetRegressor
from sklearn.datasets import load_breast_cancer, load_digits, make_blobs, make_regression
from sklearn.decomposition import NMF, PCA, FastICA, LatentDirichletAllocation, TruncatedSVD
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import (
    GradientBoostingClassifier,
    RandomForestClassifier,
    RandomForestRegressor,
    StackingClassifier,
    VotingClassifier,
)
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import CountVectorizer, HashingVectorizer, TfidfVectorizer
from sklearn.feature_selection import RFE, SelectFromModel, VarianceThreshold, mutual_info_classif
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, WhiteKernel
from sklearn.impute import KNNImputer, SimpleImputer
from sklearn.inspection import DecisionBoundaryDisplay, PartialDependenceDisplay
from sklearn.linear_model import ElasticNet, Lasso, LassoCV, LinearRegression, LogisticRegression, RANSACRegressor, SGDClassifier
from sklearn.metrics import (
    PrecisionRecallDisplay,
    RocCurveDisplay,
    adjusted_rand_score,
    average_precision_score,
    balanced_accuracy_score,
    cohen_kappa_score,
    confusion_matrix,
    f1_score,
    log_loss,
    make_scorer,
    matthews_corrcoef,
    mean_absolute_error,
    mean_absolute_percentage_error,
    mean_squared_error,
    precision_recall_curve,
    precision_score,
    r2_score,
    recall_score,
    roc_auc_score,
    root_mean_squared_error,
)
from sklearn.mixture import GaussianMixture
from sklearn.model_selection import (
    GridSearchCV,
    GroupKFold,
    KFold,
    LeaveOneOut,
    cross_val_predict,
    cross_val_score,
    cross_validate,
    learning_curve,
    train_test_split,
)
from sklearn.multioutput import MultiOutputRegressor
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import LocalOutlierFactor, NearestNeighbors
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import (
    FunctionTransformer,
    KBinsDiscretizer,
    MultiLabelBinarizer,
    OneHotEncoder,
    OrdinalEncoder,
    PowerTransformer,
    RobustScaler,
    StandardScaler,
    TargetEncoder,
    normalize,
)
from sklearn.svm import SVR, LinearSVC
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor, plot_tree
from sklearn.utils import resample


# fit a model and predict
# train any sklearn estimator and apply it to test data
# I have a classifier and my splits, how do I get its answers
def fit_predict(model: LogisticRegression, X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray):
    model.fit(X_train, y_train)
    predictions = model.predict(X_test)


# predict a single sample
# run a fitted estimator on one row of features
# sklearn wants a 2D array but I have just one observation
def predict_one(model: LogisticRegression, features: list[float]):
    prediction = model.predict([features])[0]


# classify with a custom threshold
# turn predicted probabilities into labels at a chosen cutoff
# 0.5 misses too many positives for my classifier
def custom_threshold(model: LogisticRegression, X: np.ndarray, threshold: float):
    labels = (model.predict_proba(X)[:, 1] >= threshold).astype(int)


# score a model on test data
# get an estimator's default metric on held-out samples
# how well does my fitted classifier do on unseen rows
def score_model(model: LogisticRegression, X_test: np.ndarray, y_test: np.ndarray):
    score = model.score(X_test, y_test)


# split into train, validation and test sets
# divide a dataset three ways with sklearn
# I want 60% to fit, 20% to tune and 20% for the final check
def three_way_split(X: np.ndarray, y: np.ndarray):
    X_train, X_rest, y_train, y_rest = train_test_split(X, y, test_size=0.4)
    X_val, X_test, y_val, y_test = train_test_split(X_rest, y_rest, test_size=0.5)


# train test split without shuffling
# hold out the last part of ordered data
# my time series must not leak the future into training
def ordered_split(X: np.ndarray, y: np.ndarray, test_size: float):
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=test_size, shuffle=False)


# k-fold splits
# generate shuffled train and test indices for each fold
# I want to write my own cross-validation loop
def k_fold(X: np.ndarray, k: int):
    folds = list(KFold(n_splits=k, shuffle=True).split(X))


# cross-validate by group
# keep all rows of a subject in the same fold
# the same patient appears in both my train and test data
def group_cv(model: BaseEstimator, X: np.ndarray, y: np.ndarray, groups: np.ndarray):
    scores = cross_val_score(model, X, y, groups=groups, cv=GroupKFold(n_splits=5))


# leave-one-out cross-validation
# test a classifier on each sample in turn
# my dataset is too tiny for a holdout
def leave_one_out(model: BaseEstimator, X: np.ndarray, y: np.ndarray):
    accuracy = cross_val_score(model, X, y, cv=LeaveOneOut()).mean()


# cross-validate with several metrics
# get multiple scores per fold in one run
# I want precision and recall from the same cv
def multi_metric_cv(model: BaseEstimator, X: np.ndarray, y: np.ndarray, metrics: list[str]):
    results = cross_validate(model, X, y, scoring=metrics)


# out-of-fold predictions
# predict every sample with a model that didn't train on it
# I need cross-validated labels for a confusion matrix
def out_of_fold(model: BaseEstimator, X: np.ndarray, y: np.ndarray):
    predictions = cross_val_predict(model, X, y, cv=5)


# compare several models
# mean cross-validation score for each named estimator
# which algorithm works best on my data
def compare_models(models: dict[str, BaseEstimator], X: np.ndarray, y: np.ndarray):
    scores = {name: cross_val_score(model, X, y).mean() for name, model in models.items()}


# compute a learning curve
# score a model at growing training set sizes
# would collecting more data help
def learning(model: BaseEstimator, X: np.ndarray, y: np.ndarray):
    sizes, train_scores, test_scores = learning_curve(model, X, y)


# grid search results as a dataframe
# tabulate every tried parameter combination by rank
# I want to see more than just the winner of GridSearchCV
def search_results(search: GridSearchCV):
    results = pd.DataFrame(search.cv_results_).sort_values("rank_test_score")


# get the best model from a grid search
# read the winning estimator and its parameters
# which settings did GridSearchCV pick
def best_model(search: GridSearchCV, X: np.ndarray, y: np.ndarray):
    search.fit(X, y)
    model = search.best_estimator_
    params = search.best_params_


# make a custom scorer
# wrap my own loss function for cross-validation
# use a business cost as the scoring in a grid search
def custom_scorer(loss: Callable[[np.ndarray, np.ndarray], float]):
    scorer = make_scorer(loss, greater_is_better=False)


# get the hyperparameters of a model
# list an estimator's settings as a dict
# what parameter names can I put in my search grid
def get_params(model: BaseEstimator):
    params = model.get_params()


# set the hyperparameters of a model
# update an estimator's settings from a dict
# apply the best values I found to my classifier
def set_params(model: BaseEstimator, params: dict[str, object]):
    model.set_params(**params)


# clone an estimator
# make an unfitted copy of a model with the same settings
# I need a fresh classifier for each fold
def clone_model(model: BaseEstimator):
    fresh = clone(model)


# build a pipeline with named steps
# chain imputation, scaling and an estimator
# bundle my preprocessing with the model so cv doesn't leak
def named_pipeline(model: BaseEstimator):
    pipeline = Pipeline([("impute", SimpleImputer()), ("scale", StandardScaler()), ("model", model)])


# get a step from a pipeline
# access one sklearn stage by name
# I need the coefficients of the model inside my Pipeline
def pipeline_step(pipeline: Pipeline, name: str):
    step = pipeline.named_steps[name]


# feature names after preprocessing
# list the columns a pipeline feeds to its final estimator
# what are my one-hot encoded inputs called
def pipeline_features(pipeline: Pipeline):
    names = pipeline[:-1].get_feature_names_out()


# make sklearn transformers return dataframes
# configure pandas output globally
# my column names disappear after scaling
def pandas_output():
    set_config(transform_output="pandas")


# use a function as a pipeline step
# wrap a callable in a sklearn transformer
# put np.log1p in front of my model
def function_step(func: Callable):
    transformer = FunctionTransformer(func)


# scale dataframe columns with sklearn
# standardize selected fields of a table in place
# apply StandardScaler to some columns and keep my df
def scale_columns(df: pd.DataFrame, columns: list[str]):
    scaler = StandardScaler()
    df[columns] = scaler.fit_transform(df[columns])


# undo feature scaling
# convert standardized values back to original units
# my predictions are z-scores and I need real prices
def unscale(scaler: StandardScaler, scaled: np.ndarray):
    original = scaler.inverse_transform(scaled)


# scale features with outliers
# centre on the median and divide by the iqr
# extreme values ruin my standardization
def robust_scale(X: np.ndarray):
    scaled = RobustScaler().fit_transform(X)


# l2 normalize samples with sklearn
# scale each feature row to unit norm
# prepare embeddings so a dot product is a cosine
def l2_normalize(X: np.ndarray):
    normalized = normalize(X)


# make features more gaussian
# apply a yeo-johnson power transform
# my skewed inputs include zeros and negatives
def power_transform(X: np.ndarray):
    transformed = PowerTransformer().fit_transform(X)


# discretize continuous features
# bucket each column into equal-width ordinal bins
# turn my measurements into a few levels with sklearn
def discretize(X: np.ndarray, n_bins: int):
    binned = KBinsDiscretizer(n_bins=n_bins, encode="ordinal", strategy="uniform").fit_transform(X)


# ordinal encode features
# map categories to integers with -1 for unseen ones
# my encoder crashes on labels that weren't in the training set
def ordinal_encode(X_train: pd.DataFrame, X_test: pd.DataFrame):
    encoder = OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1)
    train_codes = encoder.fit_transform(X_train)
    test_codes = encoder.transform(X_test)


# target encode categories
# replace each level with a cross-fitted mean of the label
# one-hot on thousands of zip codes makes too many columns
def target_encode(X: pd.DataFrame, y: np.ndarray):
    encoded = TargetEncoder().fit_transform(X, y)


# one-hot encode with rare categories grouped
# lump infrequent levels into a single dummy column
# values seen only a few times shouldn't get their own feature
def one_hot_rare(X: pd.DataFrame, minimum: int):
    encoder = OneHotEncoder(min_frequency=minimum, handle_unknown="infrequent_if_exist")
    encoded = encoder.fit_transform(X)


# binarize multi-label targets
# turn lists of tags into an indicator matrix
# each of my movies has several genres to predict
def multi_label(tags: list[list[str]]):
    binarizer = MultiLabelBinarizer()
    indicators = binarizer.fit_transform(tags)


# impute with nearest neighbours
# fill missing features from similar samples
# the column mean is too crude for my gaps
def knn_impute(X: np.ndarray, k: int):
    filled = KNNImputer(n_neighbors=k).fit_transform(X)


# oversample the minority class
# resample rare rows with replacement to match the majority
# balance my training table without imblearn
def oversample(majority: pd.DataFrame, minority: pd.DataFrame):
    balanced = pd.concat([majority, resample(minority, n_samples=len(majority))])


# vectorize feature dicts
# convert a list of mappings to a numeric matrix
# my samples look like {"city": "Rome", "temp": 21}
def vectorize_dicts(records: list[dict[str, object]]):
    vectorizer = DictVectorizer()
    X = vectorizer.fit_transform(records)


# bag of words
# build a document-term count matrix and its vocabulary
# turn my sentences into word frequency vectors
def bag_of_words(texts: list[str]):
    vectorizer = CountVectorizer()
    counts = vectorizer.fit_transform(texts)
    vocabulary = vectorizer.get_feature_names_out()


# most frequent bigrams in documents
# find the top word pairs with CountVectorizer
# which two-word phrases come up most in my reviews
def top_bigrams(texts: list[str], n: int):
    vectorizer = CountVectorizer(ngram_range=(2, 2), stop_words="english", max_features=n).fit(texts)
    bigrams = vectorizer.get_feature_names_out()


# extract keywords with tf-idf
# highest weighted terms of one document
# which words characterize this article in my corpus
def keywords(vectorizer: TfidfVectorizer, text: str, n: int):
    weights = vectorizer.transform([text]).toarray()[0]
    terms = vectorizer.get_feature_names_out()
    top = [terms[i] for i in weights.argsort()[::-1][:n] if weights[i] > 0]


# hash text into features
# vectorize documents without storing a vocabulary
# my corpus is streamed and has too many distinct words
def hash_text(texts: list[str], n_features: int):
    X = HashingVectorizer(n_features=n_features).transform(texts)


# topic modelling with lda
# discover themes in documents by latent dirichlet allocation
# what subjects do my articles fall into, with no labels
def topics(texts: list[str], n_topics: int):
    vectorizer = CountVectorizer(stop_words="english")
    model = LatentDirichletAllocation(n_components=n_topics).fit(vectorizer.fit_transform(texts))
    terms = vectorizer.get_feature_names_out()
    top_words = [terms[topic.argsort()[::-1][:10]] for topic in model.components_]


# linear svm text classifier
# train tf-idf with LinearSVC on labelled documents
# I need a strong quick baseline for sentiment
def svm_text(texts: list[str], labels: list[str]):
    model = make_pipeline(TfidfVectorizer(), LinearSVC()).fit(texts, labels)


# lasso regression
# fit a linear model with an l1 penalty
# shrink the useless coefficients to exactly zero
def lasso(X: np.ndarray, y: np.ndarray, alpha: float):
    model = Lasso(alpha=alpha).fit(X, y)


# choose the lasso alpha by cross-validation
# tune the l1 penalty automatically
# how strong should my regularization be
def lasso_cv(X: np.ndarray, y: np.ndarray):
    model = LassoCV(cv=5).fit(X, y)
    alpha = model.alpha_


# elastic net regression
# fit a linear model mixing l1 and l2 penalties
# I want something between lasso and ridge
def elastic_net(X: np.ndarray, y: np.ndarray, alpha: float, l1_ratio: float):
    model = ElasticNet(alpha=alpha, l1_ratio=l1_ratio).fit(X, y)


# ransac regression
# fit a linear model to the inliers only
# a chunk of my points are garbage and should be ignored by the fit
def ransac(X: np.ndarray, y: np.ndarray):
    model = RANSACRegressor().fit(X, y)
    inliers = model.inlier_mask_


# regression coefficients with feature names
# pair each weight of a linear model with its column
# how much does every input move my prediction
def coefficients(model: LinearRegression, names: list[str]):
    weights = pd.Series(model.coef_, index=names)


# fix logistic regression not converging
# scale the inputs and allow more solver iterations
# lbfgs failed to converge, total number of iterations reached limit
def converging_logistic(X: np.ndarray, y: np.ndarray):
    model = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000)).fit(X, y)


# train a classifier on imbalanced data
# fit logistic regression with balanced class weights
# my model always predicts the majority label
def balanced_logistic(X: np.ndarray, y: np.ndarray):
    model = LogisticRegression(class_weight="balanced").fit(X, y)


# train a model incrementally
# update an sgd classifier batch by batch with partial_fit
# my training data doesn't fit in memory at once
def incremental(batches: list[tuple[np.ndarray, np.ndarray]], classes: np.ndarray):
    model = SGDClassifier()
    for X, y in batches:
        model.partial_fit(X, y, classes=classes)


# random forest regression
# fit an ensemble of trees to a numeric target
# predict house prices with a forest using all my cores
def forest_regression(X: np.ndarray, y: np.ndarray):
    model = RandomForestRegressor(n_jobs=-1).fit(X, y)


# feature importances of a random forest
# rank the columns of a fitted tree ensemble by name
# which inputs does my forest rely on the most
def forest_importances(model: RandomForestClassifier, names: list[str]):
    importances = pd.Series(model.feature_importances_, index=names).sort_values(ascending=False)


# out-of-bag score
# estimate a random forest's accuracy from its unused samples
# validate my forest without a separate holdout
def out_of_bag(X: np.ndarray, y: np.ndarray):
    score = RandomForestClassifier(oob_score=True).fit(X, y).oob_score_


# gradient boosting classifier
# fit boosted trees to class labels with early stopping
# something like xgboost but built into sklearn
def boosting(X: np.ndarray, y: np.ndarray):
    model = GradientBoostingClassifier(n_estimators=500, n_iter_no_change=10).fit(X, y)


# decision tree regression
# fit a single depth-limited tree to a numeric target
# predict a quantity with simple if-then splits
def tree_regression(X: np.ndarray, y: np.ndarray, depth: int):
    model = DecisionTreeRegressor(max_depth=depth).fit(X, y)


# plot a decision tree
# draw the nodes of a fitted tree with feature names
# visualize my classifier's splits without graphviz
def draw_tree(model: DecisionTreeClassifier, names: list[str]):
    plot_tree(model, feature_names=names, filled=True)


# support vector regression
# fit an rbf kernel SVR on scaled features
# use an svm to predict a continuous value
def svr(X: np.ndarray, y: np.ndarray):
    model = make_pipeline(StandardScaler(), SVR()).fit(X, y)


# gaussian naive bayes
# fit a bayes classifier on continuous features
# MultinomialNB rejects my negative values
def gaussian_nb(X: np.ndarray, y: np.ndarray):
    model = GaussianNB().fit(X, y)


# train a neural network with sklearn
# fit a multilayer perceptron classifier
# I want a small net without installing torch
def mlp(X: np.ndarray, y: np.ndarray, layers: tuple[int, ...]):
    model = MLPClassifier(hidden_layer_sizes=layers, max_iter=500).fit(X, y)


# gaussian process regression
# predict with a standard deviation from an rbf kernel
# I need error bars on my model's estimates
def gaussian_process(X: np.ndarray, y: np.ndarray, X_new: np.ndarray):
    model = GaussianProcessRegressor(kernel=RBF() + WhiteKernel(), normalize_y=True).fit(X, y)
    mean, std = model.predict(X_new, return_std=True)


# baseline classifier
# fit a dummy model that predicts the commonest class
# is my accuracy better than always guessing the same thing
def baseline(X: np.ndarray, y: np.ndarray):
    model = DummyClassifier(strategy="most_frequent").fit(X, y)


# voting ensemble
# average the probabilities of several classifiers
# let my three models decide together
def voting(models: list[tuple[str, BaseEstimator]], X: np.ndarray, y: np.ndarray):
    ensemble = VotingClassifier(models, voting="soft").fit(X, y)


# stacking ensemble
# train a meta-model on the outputs of base classifiers
# learn how best to blend my models
def stacking(models: list[tuple[str, BaseEstimator]], X: np.ndarray, y: np.ndarray):
    ensemble = StackingClassifier(models, final_estimator=LogisticRegression()).fit(X, y)


# predict multiple targets
# fit one regressor per output column
# my estimator says y should be a 1d array but I have three outputs
def multi_output(model: BaseEstimator, X: np.ndarray, Y: np.ndarray):
    wrapped = MultiOutputRegressor(model).fit(X, Y)


# train on a log-transformed target
# fit a regressor to log y and invert its predictions automatically
# my prices are skewed but I want outputs in the original units
def log_target(model: BaseEstimator, X: np.ndarray, y: np.ndarray):
    wrapped = TransformedTargetRegressor(model, func=np.log1p, inverse_func=np.expm1).fit(X, y)


# calibrate classifier probabilities
# wrap a model with cross-validated platt scaling
# LinearSVC has no predict_proba
def calibrate(model: BaseEstimator, X: np.ndarray, y: np.ndarray):
    calibrated = CalibratedClassifierCV(model).fit(X, y)


# compute a calibration curve
# observed positive rate per bin of predicted probability
# when my model says 80%, is it right 80% of the time
def reliability(y_true: np.ndarray, probabilities: np.ndarray):
    observed, predicted = calibration_curve(y_true, probabilities, n_bins=10)


# elbow method for k-means
# inertia for a range of cluster counts
# how many clusters should I choose
def elbow(X: np.ndarray, max_k: int):
    inertias = [KMeans(n_clusters=k).fit(X).inertia_ for k in range(1, max_k + 1)]


# k-means on a large dataset
# cluster with mini-batches
# KMeans is too slow on my millions of rows
def mini_batch_kmeans(X: np.ndarray, k: int):
    labels = MiniBatchKMeans(n_clusters=k).fit_predict(X)


# dominant colours of an image
# cluster the pixels of an rgb array into a palette
# what are the five main shades in my photo
def dominant_colours(image: np.ndarray, n: int):
    palette = KMeans(n_clusters=n).fit(image.reshape(-1, 3)).cluster_centers_.round().astype(np.uint8)


# agglomerative clustering
# merge samples bottom-up until a distance threshold
# group my points without fixing the number of clusters
def agglomerative(X: np.ndarray, threshold: float):
    labels = AgglomerativeClustering(n_clusters=None, distance_threshold=threshold).fit_predict(X)


# hdbscan clustering
# find groups of varying density with noise
# I can't find one eps that works for dbscan
def hdbscan(X: np.ndarray, min_size: int):
    labels = HDBSCAN(min_cluster_size=min_size, copy=True).fit_predict(X)


# fit a gaussian mixture
# soft clustering with membership probabilities
# my data looks like several overlapping bell curves
def mixture(X: np.ndarray, n: int):
    model = GaussianMixture(n_components=n).fit(X)
    memberships = model.predict_proba(X)


# find nearest neighbours with sklearn
# look up the k most similar rows by cosine distance
# recommend the items closest to these vectors
def neighbours(X: np.ndarray, queries: np.ndarray, k: int):
    distances, indices = NearestNeighbors(n_neighbors=k, metric="cosine").fit(X).kneighbors(queries)


# local outlier factor
# flag samples in sparser regions than their neighbours
# which points are isolated relative to the nearby density
def local_outliers(X: np.ndarray):
    is_outlier = LocalOutlierFactor().fit_predict(X) == -1


# pca keeping 95% of the variance
# let the explained variance choose the number of components
# compress my features while losing almost no information
def pca_variance(X: np.ndarray):
    reduced = PCA(n_components=0.95).fit_transform(X)


# pca loadings
# table of each feature's weight in every component
# which of my columns make up the first principal axis
def pca_loadings(pca: PCA, names: list[str]):
    loadings = pd.DataFrame(pca.components_.T, index=names)


# truncated svd
# reduce dimensions without centring the data
# do latent semantic analysis on my tf-idf matrix
def truncated_svd(X: np.ndarray, n: int):
    reduced = TruncatedSVD(n_components=n).fit_transform(X)


# non-negative matrix factorization
# decompose data into additive parts with nmf
# split my ratings matrix into positive user and item factors
def nmf(X: np.ndarray, n: int):
    model = NMF(n_components=n)
    weights = model.fit_transform(X)
    components = model.components_


# independent component analysis
# unmix signals with FastICA
# separate the voices recorded by several microphones
def ica(X: np.ndarray, n: int):
    sources = FastICA(n_components=n).fit_transform(X)


# linear discriminant analysis
# project features onto the axes that best separate classes
# I want something like pca that uses my labels
def discriminant(X: np.ndarray, y: np.ndarray):
    projected = LinearDiscriminantAnalysis().fit_transform(X, y)


# remove low variance features
# drop near-constant columns with sklearn
# some of my inputs hardly ever change
def variance_filter(X: np.ndarray, threshold: float):
    reduced = VarianceThreshold(threshold).fit_transform(X)


# recursive feature elimination
# repeatedly drop the weakest columns with rfe
# narrow my inputs down to the ten my model needs
def rfe(model: BaseEstimator, X: np.ndarray, y: np.ndarray, n: int):
    selected = RFE(model, n_features_to_select=n).fit(X, y).support_


# select features by model importance
# get the dataframe columns that an estimator weights highly
# keep only what my lasso or forest found useful
def select_from_model(model: BaseEstimator, X: pd.DataFrame, y: np.ndarray):
    columns = SelectFromModel(model).fit(X, y).get_feature_names_out()


# mutual information of features
# score each column's dependence on the class label
# correlation misses my nonlinear predictors
def mutual_information(X: np.ndarray, y: np.ndarray):
    scores = mutual_info_classif(X, y)


# f1 score for multiclass
# macro-averaged f-measure over all labels
# sklearn says target is multiclass but average is binary
def macro_f1(y_true: np.ndarray, y_pred: np.ndarray):
    score = f1_score(y_true, y_pred, average="macro")


# precision of each class
# per-label share of predictions that were right
# for which categories does my model raise false alarms
def class_precision(y_true: np.ndarray, y_pred: np.ndarray):
    precisions = precision_score(y_true, y_pred, average=None, zero_division=0)


# recall of a classifier
# sensitivity of binary predictions
# what fraction of the real positives did I catch
def recall(y_true: np.ndarray, y_pred: np.ndarray):
    sensitivity = recall_score(y_true, y_pred)


# true and false positives and negatives
# unpack a binary confusion matrix into four counts
# I need tn, fp, fn and tp to compute specificity
def confusion_counts(y_true: np.ndarray, y_pred: np.ndarray):
    tn, fp, fn, tp = confusion_matrix(y_true, y_pred, labels=[0, 1]).ravel()


# balanced accuracy
# mean recall over the classes
# 99% accuracy means nothing on my skewed labels
def balanced_accuracy(y_true: np.ndarray, y_pred: np.ndarray):
    score = balanced_accuracy_score(y_true, y_pred)


# multiclass roc auc
# one-vs-rest area under the curve from class probabilities
# roc_auc_score says multi_class must be ovo or ovr
def multiclass_auc(y_true: np.ndarray, probabilities: np.ndarray):
    auc = roc_auc_score(y_true, probabilities, multi_class="ovr")


# average precision
# area under the precision-recall curve
# summarize my ranking of rare positives in one number
def average_precision(y_true: np.ndarray, scores: np.ndarray):
    score = average_precision_score(y_true, scores)


# find the best classification threshold
# pick the probability cutoff that maximizes f1
# where should I draw the line between positive and negative
def best_threshold(y_true: np.ndarray, scores: np.ndarray):
    precision, recall, thresholds = precision_recall_curve(y_true, scores)
    f1 = 2 * precision * recall / np.maximum(precision + recall, 1e-12)
    threshold = thresholds[f1[:-1].argmax()]


# log loss of predictions
# cross-entropy of class probabilities with sklearn
# penalize my classifier for being confidently wrong
def cross_entropy(y_true: np.ndarray, probabilities: np.ndarray):
    loss = log_loss(y_true, probabilities)


# cohen's kappa
# chance-corrected agreement between two raters
# how consistent are my annotators
def kappa(first: np.ndarray, second: np.ndarray):
    agreement = cohen_kappa_score(first, second)


# matthews correlation coefficient
# mcc of a classifier
# one score from -1 to 1 using the whole confusion matrix
def mcc(y_true: np.ndarray, y_pred: np.ndarray):
    score = matthews_corrcoef(y_true, y_pred)


# rmse with sklearn
# root mean squared error of regression predictions
# mean_squared_error no longer accepts squared=False
def rmse(y_true: np.ndarray, y_pred: np.ndarray):
    error = root_mean_squared_error(y_true, y_pred)


# mse and mae with sklearn
# mean squared and mean absolute error of predictions
# how far off is my regressor on average, both ways
def mse_mae(y_true: np.ndarray, y_pred: np.ndarray):
    mse = mean_squared_error(y_true, y_pred)
    mae = mean_absolute_error(y_true, y_pred)


# mean absolute percentage error
# mape of a forecast
# by what fraction do my predictions miss on average
def mape(y_true: np.ndarray, y_pred: np.ndarray):
    error = mean_absolute_percentage_error(y_true, y_pred)


# adjusted r squared
# coefficient of determination penalized for the number of features
# r2 goes up whenever I add a column, correct for that
def adjusted_r2(y_true: np.ndarray, y_pred: np.ndarray, n_features: int):
    n = len(y_true)
    adjusted = 1 - (1 - r2_score(y_true, y_pred)) * (n - 1) / (n - n_features - 1)


# compare clusters with true labels
# adjusted rand index of two partitions
# did k-means recover my known classes
def rand_index(y_true: np.ndarray, labels: np.ndarray):
    score = adjusted_rand_score(y_true, labels)


# plot a roc curve
# draw true against false positive rate for a fitted classifier
# show my model's auc in a chart
def plot_roc(model: BaseEstimator, X: np.ndarray, y: np.ndarray):
    display = RocCurveDisplay.from_estimator(model, X, y)


# plot a precision-recall curve
# chart the trade-off across thresholds from scores
# roc looks too rosy on my imbalanced data, draw the other one
def plot_precision_recall(y_true: np.ndarray, scores: np.ndarray):
    display = PrecisionRecallDisplay.from_predictions(y_true, scores)


# plot a decision boundary
# shade the regions a classifier assigns to each class in 2d
# see how my model splits the plane
def plot_boundary(model: BaseEstimator, X: np.ndarray, y: np.ndarray):
    display = DecisionBoundaryDisplay.from_estimator(model, X, response_method="predict", alpha=0.4)
    display.ax_.scatter(X[:, 0], X[:, 1], c=y, edgecolors="black")


# partial dependence plot
# chart how predictions respond to chosen features
# what happens to my model's output as age goes up
def partial_dependence(model: BaseEstimator, X: pd.DataFrame, features: list[str]):
    display = PartialDependenceDisplay.from_estimator(model, X, features)


# load a sklearn dataset as a dataframe
# get the breast cancer data with its column names
# I need a small binary classification table to practise on
def cancer_frame():
    df = load_breast_cancer(as_frame=True).frame


# load the digits dataset
# get sklearn's small handwritten number images
# something like mnist that needs no download
def digits():
    X, y = load_digits(return_X_y=True)


# generate clustered test data
# make gaussian blobs with labels
# I need fake points to try k-means on
def blobs(n_samples: int, n_clusters: int):
    X, y = make_blobs(n_samples=n_samples, centers=n_clusters)


# generate a synthetic regression dataset
# make random features with a noisy linear target
# I need fake data to test my regressor
def regression_data(n_samples: int, n_features: int, noise: float):
    X, y = make_regression(n_samples=n_samples, n_features=n_features, noise=noise)


# make a stratified train test split
# hold out test data keeping the class proportions
# split samples so that both sets have the same label balance
# train_test_split with stratify
def stratified_holdout(X: np.ndarray, y: np.ndarray):
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, stratify=y)


# train a logistic regression
# fit a linear classifier with sklearn
# learn a LogisticRegression model from features and labels
# build a logit baseline for classification
def fit_logistic_regression(X: np.ndarray, y: np.ndarray):
    model = LogisticRegression(max_iter=1000).fit(X, y)


# predict the probability of the positive class
# get the scores for label 1 from a binary classifier
# take the second column of predict_proba
# how likely each sample is to be positive
def positive_probability(model: LogisticRegression, X: np.ndarray):
    probabilities = model.predict_proba(X)[:, 1]
