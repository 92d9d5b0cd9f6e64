import random

import numpy as np
import pandas as pd
import torch
import torch.nn.functional as F
from torch import nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence
from torch.optim import Optimizer
from torch.utils.data import DataLoader, Dataset, Subset, WeightedRandomSampler


# check if cuda is available
# test whether pytorch can use a gpu
# is torch seeing my graphics card
def cuda_available():
    available = torch.cuda.is_available()


# list the gpus in pytorch
# get the name of each cuda device
# how many graphics cards do I have and which models
def gpu_names():
    names = [torch.cuda.get_device_name(i) for i in range(torch.cuda.device_count())]


# use the apple gpu in pytorch
# pick the mps device when it is available
# train on my M1 mac instead of its cpu
def mps_device():
    device = torch.device("mps" if torch.backends.mps.is_available() else "cpu")


# move a tensor to a device
# send torch data to the gpu or cpu
# fix "Expected all tensors to be on the same device"
def to_device(tensor: torch.Tensor, device: torch.device):
    moved = tensor.to(device)


# get the device of a model
# find where a module's parameters live
# is my network on the gpu or the cpu
def model_device(model: nn.Module):
    device = next(model.parameters()).device


# gpu memory used by pytorch
# current and peak bytes allocated on cuda
# how much vram is my training taking
def gpu_memory():
    current = torch.cuda.memory_allocated()
    peak = torch.cuda.max_memory_allocated()


# limit pytorch cpu threads
# set how many cores torch uses
# inference hogs every processor on my server
def set_threads(n: int):
    torch.set_num_threads(n)


# make pytorch training reproducible
# seed python, numpy and torch and use deterministic cudnn
# my network gives different results on every run
def seed_everything(seed: int):
    random.seed(seed)
    np.random.seed(seed)
    torch.manual_seed(seed)
    torch.backends.cudnn.deterministic = True
    torch.backends.cudnn.benchmark = False


# create a tensor of ones
# make a torch tensor of a shape filled with 1
# I need an attention mask that lets everything through
def ones(shape: tuple[int, ...]):
    tensor = torch.ones(shape)


# create a tensor filled with a value
# make a constant torch tensor of a shape
# I want a 3 by 3 tensor of sevens
def full(shape: tuple[int, ...], value: float):
    tensor = torch.full(shape, value)


# zeros shaped like another tensor
# make a blank tensor with the same size, dtype and device
# I need an accumulator matching my torch gradient
def zeros_like(tensor: torch.Tensor):
    zeros = torch.zeros_like(tensor)


# tensor of consecutive integers
# torch version of range
# I need position ids 0 to n-1
def arange(n: int):
    positions = torch.arange(n)


# evenly spaced tensor
# n torch values between two endpoints
# make a noise schedule from 0.0001 to 0.02
def linspace(start: float, end: float, n: int):
    values = torch.linspace(start, end, n)


# random integer tensor
# draw whole numbers below a bound in torch
# make fake token ids to test my model
def random_integers(high: int, shape: tuple[int, ...]):
    tensor = torch.randint(high, shape)


# shuffle a tensor
# permute the rows of torch data at random
# mix up my samples along the first dimension
def shuffle(tensor: torch.Tensor):
    shuffled = tensor[torch.randperm(tensor.size(0))]


# add noise to a tensor
# perturb torch data with gaussian values
# corrupt my inputs for a denoising autoencoder
def add_noise(tensor: torch.Tensor, std: float):
    noisy = tensor + std * torch.randn_like(tensor)


# dataframe to tensor
# convert a pandas table to float32 torch data
# feed my df into a neural network
def from_frame(df: pd.DataFrame):
    tensor = torch.tensor(df.to_numpy(), dtype=torch.float32)


# tensor to python number
# get the scalar out of a one-element tensor
# my loss prints as tensor(0.25, grad_fn=...) and I want just the float
def to_number(tensor: torch.Tensor):
    value = tensor.detach().item()


# tensor to list
# convert torch data to nested python lists
# my predictions must be json serializable but they are a Tensor
def to_list(tensor: torch.Tensor):
    values = tensor.cpu().tolist()


# convert a tensor to float
# cast torch data to float32
# fix "mat1 and mat2 must have the same dtype, but got Double and Float"
def to_float(tensor: torch.Tensor):
    converted = tensor.float()


# convert a tensor to long
# cast torch labels to int64
# the loss says expected scalar type Long
def to_long(tensor: torch.Tensor):
    converted = tensor.long()


# copy a tensor
# clone torch data detached from the graph
# changing my new tensor also changes the original
def copy_tensor(tensor: torch.Tensor):
    copied = tensor.detach().clone()


# get the shape of a tensor
# read torch dimensions as a list of ints
# I want [2, 3] rather than torch.Size
def tensor_shape(tensor: torch.Tensor):
    shape = list(tensor.size())


# number of elements in a tensor
# count all the values of torch data
# how many entries does this weight matrix have in pytorch
def element_count(tensor: torch.Tensor):
    n_elements = tensor.numel()


# reshape a tensor
# give torch data new dimensions
# view says the size is not compatible with the stride
def reshape(tensor: torch.Tensor, shape: tuple[int, ...]):
    reshaped = torch.reshape(tensor, shape)


# add a dimension to a tensor
# unsqueeze torch data at an axis
# my model expects a batch but I have one sample
def unsqueeze(tensor: torch.Tensor, dim: int):
    expanded = tensor.unsqueeze(dim)


# remove a dimension from a tensor
# squeeze the trailing size-one axis in torch
# my output is (32, 1) but the target is (32,)
def squeeze(tensor: torch.Tensor):
    squeezed = tensor.squeeze(-1)


# transpose a tensor
# swap the last two dimensions in torch
# flip my keys before multiplying them with the queries
def transpose(tensor: torch.Tensor):
    transposed = tensor.transpose(-2, -1)


# image tensor to a displayable array
# permute channels-first torch data to height, width, channel numpy
# matplotlib says invalid shape (3, 224, 224) for my tensor
def to_image(tensor: torch.Tensor):
    image = tensor.detach().cpu().permute(1, 2, 0).numpy()


# repeat a tensor across a batch
# expand torch data along a new first dimension without copying
# every sample needs the same class token
def expand_batch(tensor: torch.Tensor, batch_size: int):
    batch = tensor.unsqueeze(0).expand(batch_size, *tensor.shape)


# repeat each row of a tensor
# duplicate torch elements consecutively
# [a, b] should become [a, a, b, b] for beam search
def repeat_rows(tensor: torch.Tensor, n: int):
    repeated = tensor.repeat_interleave(n, dim=0)


# split a tensor into batches
# cut torch data into pieces of a given size
# run my big input through the model 64 rows at a time
def split(tensor: torch.Tensor, size: int):
    batches = torch.split(tensor, size)


# split a tensor into equal chunks
# divide the last torch dimension into n parts
# separate my fused projection into q, k and v
def chunk(tensor: torch.Tensor, n: int):
    parts = tensor.chunk(n, dim=-1)


# pad a tensor to a length
# append zeros along the last torch dimension
# my waveform tensor is shorter than the model needs
def pad(tensor: torch.Tensor, length: int):
    padded = F.pad(tensor, (0, max(0, length - tensor.size(-1))))


# reverse a tensor
# flip torch data along a dimension
# slicing with ::-1 says step must be greater than zero
def flip(tensor: torch.Tensor, dim: int):
    flipped = torch.flip(tensor, dims=[dim])


# gather one value per row of a tensor
# index each torch row with its own column
# get the q-value of the action taken in every sample
def gather(tensor: torch.Tensor, indices: torch.Tensor):
    values = tensor.gather(1, indices.unsqueeze(1)).squeeze(1)


# choose between two tensors by a condition
# element-wise if else in torch
# take from a where my mask is true and from b elsewhere in pytorch
def where(mask: torch.Tensor, a: torch.Tensor, b: torch.Tensor):
    result = torch.where(mask, a, b)


# indices of a value in a tensor
# find the torch positions equal to a number
# where is the mask token in my input ids
def find_value(tensor: torch.Tensor, value: int):
    positions = (tensor == value).nonzero(as_tuple=True)


# clamp a tensor
# limit torch values to a range
# keep my generated pixels between 0 and 1 in pytorch
def clamp(tensor: torch.Tensor, low: float, high: float):
    clamped = tensor.clamp(low, high)


# predicted class from logits
# argmax over the last torch dimension
# turn my network's outputs into labels
def predicted_class(logits: torch.Tensor):
    labels = logits.argmax(dim=-1)


# max of a tensor along a dimension
# largest torch values and their indices per row
# I need both the top score and where it occurs in pytorch
def max_along(tensor: torch.Tensor, dim: int):
    values, indices = tensor.max(dim=dim)


# mean of a tensor along a dimension
# average torch data over one axis
# collapse my sequence of hidden states into one vector
def mean_along(tensor: torch.Tensor, dim: int):
    mean = tensor.mean(dim=dim)


# mean pooling with an attention mask
# average token embeddings ignoring padding
# get a sentence vector from my transformer's output
def masked_mean(hidden: torch.Tensor, mask: torch.Tensor):
    weights = mask.unsqueeze(-1).to(hidden.dtype)
    pooled = (hidden * weights).sum(dim=1) / weights.sum(dim=1).clamp(min=1)


# sort a tensor
# order torch values descending with their indices
# rank my scores from best to worst in pytorch
def sort(tensor: torch.Tensor):
    values, indices = torch.sort(tensor, descending=True)


# unique values of a tensor
# distinct torch elements with their counts
# how many samples of each class are in my label tensor
def unique(tensor: torch.Tensor):
    values, counts = torch.unique(tensor, return_counts=True)


# multiply two tensors as matrices
# batched matrix product in torch
# I have (b, n, m) and (b, m, p) tensors and * gives an error
def matmul(a: torch.Tensor, b: torch.Tensor):
    product = torch.matmul(a, b)


# normalize a tensor to unit length
# l2-normalize torch embeddings
# my pytorch feature vectors should lie on the unit sphere
def l2_normalize(tensor: torch.Tensor):
    normalized = F.normalize(tensor, dim=-1)


# pairwise distances between tensors
# euclidean distance matrix in torch
# how far is each embedding from every prototype, on the gpu
def pairwise_distances(a: torch.Tensor, b: torch.Tensor):
    distances = torch.cdist(a, b)


# softmax of a tensor
# convert torch logits to probabilities
# my network's outputs should add up to 1
def softmax(logits: torch.Tensor):
    probabilities = F.softmax(logits, dim=-1)


# binary predictions from logits
# apply a sigmoid and threshold in torch
# turn my single output neuron into yes or no
def binary_predictions(logits: torch.Tensor, threshold: float):
    predictions = torch.sigmoid(logits) > threshold


# check a tensor for nan
# test whether torch data has invalid numbers
# is there a NaN in my activations
def has_nan(tensor: torch.Tensor):
    found = torch.isnan(tensor).any().item()


# check if two tensors are equal
# compare the shape and values of torch data exactly
# "if a == b" says the boolean value of a Tensor is ambiguous
def equal(a: torch.Tensor, b: torch.Tensor):
    same = torch.equal(a, b)


# assert two tensors are close in a test
# compare torch results within a tolerance
# my refactored layer should match the old one up to rounding
def assert_close(actual: torch.Tensor, expected: torch.Tensor):
    torch.testing.assert_close(actual, expected)


# padding mask from sequence lengths
# boolean tensor marking the real positions of a batch
# lengths [2, 3] should give [[1, 1, 0], [1, 1, 1]]
def length_mask(lengths: torch.Tensor, max_length: int):
    mask = torch.arange(max_length, device=lengths.device) < lengths.unsqueeze(1)


# save a tensor to a file
# write torch data to a .pt
# cache my computed embeddings on disk with pytorch
def save_tensor(tensor: torch.Tensor, path: str):
    torch.save(tensor, path)


# load a torch file on the cpu
# read tensors saved on a gpu with map_location
# fix "Attempting to deserialize object on a CUDA device"
def load_on_cpu(path: str):
    data = torch.load(path, map_location="cpu", weights_only=True)


# create a linear layer
# make a fully connected torch module
# what is pytorch's version of keras Dense
def linear(in_features: int, out_features: int):
    layer = nn.Linear(in_features, out_features)


# create a dropout layer
# make a torch module that randomly zeroes activations
# my network overfits and needs some regularization between layers
def dropout(probability: float):
    layer = nn.Dropout(probability)


# create a layer norm
# make a torch module that normalizes over the feature dimension
# batchnorm misbehaves with my tiny batches of sequences
def layer_norm(size: int):
    layer = nn.LayerNorm(size)


# create a 1d convolution
# make a length-preserving Conv1d layer
# slide learned filters over my time series
def conv1d(in_channels: int, out_channels: int, kernel_size: int):
    layer = nn.Conv1d(in_channels, out_channels, kernel_size, padding="same")


# create an upsampling convolution
# make a transposed conv layer that doubles the resolution
# my decoder needs to grow its feature maps
def transposed_conv(in_channels: int, out_channels: int):
    layer = nn.ConvTranspose2d(in_channels, out_channels, kernel_size=2, stride=2)


# global average pooling
# reduce each torch feature map to one number
# get from (n, c, h, w) to (n, c) for any image size
def global_pool(features: torch.Tensor):
    pooled = F.adaptive_avg_pool2d(features, 1).flatten(1)


# create a bidirectional gru
# make a recurrent torch layer that reads both ways
# I want a lighter alternative to a bi-lstm
def gru(input_size: int, hidden_size: int):
    layer = nn.GRU(input_size, hidden_size, batch_first=True, bidirectional=True)


# create a transformer encoder
# stack self-attention layers in torch
# I need a small bert-like network for my sequences
def transformer(d_model: int, n_heads: int, n_layers: int):
    layer = nn.TransformerEncoderLayer(d_model, n_heads, batch_first=True)
    encoder = nn.TransformerEncoder(layer, n_layers)


# embedding layer from pretrained vectors
# initialize a trainable nn.Embedding with existing weights
# use my glove matrix in a torch model
def pretrained_embedding(vectors: torch.Tensor):
    layer = nn.Embedding.from_pretrained(vectors, freeze=False)


# run an lstm on padded sequences
# pack a variable-length batch and unpack the output
# my rnn shouldn't read the padding
def packed_lstm(lstm: nn.LSTM, batch: torch.Tensor, lengths: torch.Tensor):
    packed = pack_padded_sequence(batch, lengths.cpu(), batch_first=True, enforce_sorted=False)
    packed_output, _ = lstm(packed)
    output, _ = pad_packed_sequence(packed_output, batch_first=True)


# create a learnable parameter
# make a tensor that a module's optimizer will train
# my custom weight doesn't show up in model.parameters()
def parameter(shape: tuple[int, ...]):
    weight = nn.Parameter(torch.zeros(shape))


# initialize model weights
# apply xavier initialization to every linear layer
# start my network from glorot values with zero biases
def init_weights(model: nn.Module):
    for module in model.modules():
        if isinstance(module, nn.Linear):
            nn.init.xavier_uniform_(module.weight)
            if module.bias is not None:
                nn.init.zeros_(module.bias)


# print the parameters of a model
# list each weight's name and shape in a torch module
# what layers does my network have and how big are they
def print_parameters(model: nn.Module):
    for name, parameter in model.named_parameters():
        print(name, tuple(parameter.shape))


# remove the last layer of a model
# turn a sequential classifier into a feature extractor
# I want resnet's embeddings instead of its class scores
def drop_head(model: nn.Module):
    backbone = nn.Sequential(*list(model.children())[:-1])


# train only some layers
# enable gradients just for parameters with a name prefix
# fine-tune the head and leave the backbone fixed
def train_only(model: nn.Module, prefix: str):
    for name, parameter in model.named_parameters():
        parameter.requires_grad = name.startswith(prefix)


# get the output of an intermediate layer
# capture activations with a forward hook
# I want to see what a hidden layer produces for my input
def capture_activations(model: nn.Module, layer: nn.Module, inputs: torch.Tensor):
    activations = []
    with layer.register_forward_hook(lambda module, args, output: activations.append(output)):
        model(inputs)


# put a model in evaluation mode
# switch off dropout and batchnorm updates
# my network predicts something different each time for the same input
def eval_mode(model: nn.Module):
    model.eval()


# cross entropy loss in pytorch
# classification loss from logits and integer labels
# which criterion do I use for several classes
def cross_entropy(logits: torch.Tensor, labels: torch.Tensor):
    loss = F.cross_entropy(logits, labels)


# class-weighted loss in pytorch
# make a cross entropy criterion that favours rare labels
# my network ignores the minority classes
def weighted_loss(weights: torch.Tensor):
    criterion = nn.CrossEntropyLoss(weight=weights)


# next token loss ignoring padding
# shifted cross entropy for a language model
# train my gpt to predict each following id but skip the pad ones
def language_model_loss(logits: torch.Tensor, tokens: torch.Tensor, pad_id: int):
    loss = F.cross_entropy(logits[:, :-1].flatten(0, 1), tokens[:, 1:].flatten(), ignore_index=pad_id)


# huber loss in pytorch
# regression loss that is linear for large errors
# outliers make my mse gradients explode
def huber(predictions: torch.Tensor, targets: torch.Tensor):
    loss = F.huber_loss(predictions, targets)


# knowledge distillation loss
# kl divergence between softened teacher and student logits
# train my small network to imitate a big one
def distillation(student: torch.Tensor, teacher: torch.Tensor, temperature: float):
    log_probs = F.log_softmax(student / temperature, dim=-1)
    targets = F.softmax(teacher.detach() / temperature, dim=-1)
    loss = F.kl_div(log_probs, targets, reduction="batchmean") * temperature**2


# create an sgd optimizer
# stochastic gradient descent with momentum in torch
# I want the classic optimizer rather than adam
def sgd(model: nn.Module, lr: float):
    optimizer = torch.optim.SGD(model.parameters(), lr=lr, momentum=0.9)


# different learning rates per layer
# build an optimizer with parameter groups
# the pretrained backbone should change slower than my new head
def parameter_groups(backbone: nn.Module, head: nn.Module, backbone_lr: float, head_lr: float):
    groups = [{"params": backbone.parameters(), "lr": backbone_lr}, {"params": head.parameters(), "lr": head_lr}]
    optimizer = torch.optim.AdamW(groups)


# get the current learning rate
# read the lr from a torch optimizer
# what step size has my scheduler reached
def current_lr(optimizer: Optimizer):
    lr = optimizer.param_groups[0]["lr"]


# change the learning rate
# set a new lr on an existing optimizer
# lower the step size by hand in the middle of training
def set_lr(optimizer: Optimizer, lr: float):
    for group in optimizer.param_groups:
        group["lr"] = lr


# decay the learning rate every n epochs
# create a step scheduler
# divide my lr by ten at regular intervals
def step_scheduler(optimizer: Optimizer, n: int):
    scheduler = torch.optim.lr_scheduler.StepLR(optimizer, step_size=n, gamma=0.1)


# reduce the learning rate on plateau
# create a scheduler driven by the validation loss
# lower my lr when training stops improving
def plateau_scheduler(optimizer: Optimizer, patience: int):
    scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, patience=patience)


# learning rate warmup
# ramp the lr up linearly over the first steps
# my transformer diverges right at the start of training
def warmup(optimizer: Optimizer, steps: int):
    scheduler = torch.optim.lr_scheduler.LinearLR(optimizer, start_factor=0.01, total_iters=steps)


# pytorch training loop
# fit a model over a dataloader for several epochs
# what is torch's equivalent of keras model.fit
def train(model: nn.Module, loader: DataLoader, criterion: nn.Module, optimizer: Optimizer, epochs: int):
    model.train()
    for _ in range(epochs):
        for inputs, targets in loader:
            optimizer.zero_grad()
            loss = criterion(model(inputs), targets)
            loss.backward()
            optimizer.step()


# pytorch validation loop
# compute a model's accuracy over a dataloader
# what fraction of the test set does my network get right
def evaluate(model: nn.Module, loader: DataLoader):
    model.eval()
    correct = total = 0
    with torch.no_grad():
        for inputs, targets in loader:
            correct += (model(inputs).argmax(dim=1) == targets).sum().item()
            total += len(targets)
    accuracy = correct / total


# predict a whole dataloader
# collect a model's outputs for every batch in one tensor
# run my network over the full test set and keep the results
def predict_all(model: nn.Module, loader: DataLoader):
    model.eval()
    with torch.inference_mode():
        outputs = torch.cat([model(inputs).cpu() for inputs, _ in loader])


# gradient accumulation
# step the optimizer only every n batches
# simulate a large batch size when cuda runs out of memory
def accumulate(model: nn.Module, loader: DataLoader, criterion: nn.Module, optimizer: Optimizer, n: int):
    optimizer.zero_grad()
    for step, (inputs, targets) in enumerate(loader, start=1):
        (criterion(model(inputs), targets) / n).backward()
        if step % n == 0 or step == len(loader):
            optimizer.step()
            optimizer.zero_grad()


# backward pass with a gradient scaler
# update weights safely in float16 training
# my half precision gradients underflow to zero
def scaled_step(loss: torch.Tensor, optimizer: Optimizer, scaler: torch.GradScaler):
    scaler.scale(loss).backward()
    scaler.step(optimizer)
    scaler.update()
    optimizer.zero_grad()


# track gradients of a tensor
# turn on requires_grad for an input
# backward says element 0 of tensors does not require grad
def track_gradients(tensor: torch.Tensor):
    tensor.requires_grad_()


# find the source of nan gradients
# enable autograd anomaly detection
# my loss becomes NaN and I can't tell which operation is to blame
def detect_anomalies():
    torch.autograd.set_detect_anomaly(True)


# gradient norm of each layer
# inspect the size of the gradients after backward
# are my network's gradients vanishing or exploding
def gradient_norms(model: nn.Module):
    norms = {name: p.grad.norm().item() for name, p in model.named_parameters() if p.grad is not None}


# moving average of model weights
# blend a target network toward the trained one
# do the soft polyak update for my dqn or ema model
def soft_update(target: nn.Module, source: nn.Module, tau: float):
    with torch.no_grad():
        for average, current in zip(target.parameters(), source.parameters()):
            average.lerp_(current, tau)


# save a training checkpoint
# store the model, optimizer and epoch together
# I want to be able to continue training after a crash
def save_checkpoint(model: nn.Module, optimizer: Optimizer, epoch: int, path: str):
    torch.save({"model": model.state_dict(), "optimizer": optimizer.state_dict(), "epoch": epoch}, path)


# resume training from a checkpoint
# restore the model, optimizer and epoch from a file
# pick up where my interrupted run left off
def load_checkpoint(model: nn.Module, optimizer: Optimizer, path: str):
    checkpoint = torch.load(path, map_location="cpu", weights_only=True)
    model.load_state_dict(checkpoint["model"])
    optimizer.load_state_dict(checkpoint["optimizer"])
    start_epoch = checkpoint["epoch"] + 1


# load weights partially
# apply a state dict non-strictly and see what didn't match
# fix "Missing key(s) in state_dict" after adding a layer
def load_partial(model: nn.Module, state: dict[str, torch.Tensor]):
    missing, unexpected = model.load_state_dict(state, strict=False)


# export a model to onnx
# convert a torch module using an example input
# run my pytorch network in onnxruntime
def export_onnx(model: nn.Module, example: torch.Tensor, path: str):
    torch.onnx.export(model.eval(), (example,), path)


# get one batch from a dataloader
# fetch the first inputs and labels of a loader
# DataLoader is not subscriptable and I just want to peek
def first_batch(loader: DataLoader):
    inputs, targets = next(iter(loader))


# speed up a dataloader
# load batches with worker processes and pinned memory
# my gpu sits idle waiting for data
def fast_loader(dataset: Dataset, batch_size: int, workers: int):
    loader = DataLoader(dataset, batch_size=batch_size, shuffle=True, num_workers=workers, pin_memory=True)


# take a subset of a torch dataset
# keep only the first n samples
# debug my training on a small slice of the data
def subset(dataset: Dataset, n: int):
    small = Subset(dataset, range(n))


# balanced sampling in a dataloader
# draw rare classes more often with a weighted sampler
# most of my batches contain no positive example
def balanced_loader(dataset: Dataset, labels: torch.Tensor, batch_size: int):
    weights = 1 / torch.bincount(labels)[labels]
    sampler = WeightedRandomSampler(weights.tolist(), num_samples=len(labels))
    loader = DataLoader(dataset, batch_size=batch_size, sampler=sampler)


# sample an action from logits
# draw from a categorical distribution with its log probability
# my policy gradient agent has to pick a move
def sample_action(logits: torch.Tensor):
    distribution = torch.distributions.Categorical(logits=logits)
    action = distribution.sample()
    log_prob = distribution.log_prob(action)


# uniform random tensor
# draw torch values between 0 and 1
# I need a dummy image batch to try my network on
def uniform(shape: tuple[int, ...]):
    tensor = torch.rand(shape)


# identity matrix tensor
# square torch matrix with ones on the diagonal
# pytorch version of np.eye
def identity(n: int):
    matrix = torch.eye(n)


# sum a tensor along a dimension
# total torch data over one axis and keep that axis
# add up each row of my tensor so it still broadcasts
def sum_along(tensor: torch.Tensor, dim: int):
    totals = torch.sum(tensor, dim=dim, keepdim=True)


# replace nan in a tensor
# set the invalid numbers of torch data to zero
# a few NaNs in my input poison the whole batch
def replace_nan(tensor: torch.Tensor):
    cleaned = torch.nan_to_num(tensor, nan=0.0)


# apply relu to a tensor
# zero the negative values of torch data
# add the usual activation after my layer's output
def relu(tensor: torch.Tensor):
    activated = F.relu(tensor)


# create a max pooling layer
# make a torch module that downsamples feature maps
# halve the height and width between my conv layers
def max_pool():
    layer = nn.MaxPool2d(kernel_size=2)


# create a multi-head attention layer
# make a batch-first torch attention module
# let my decoder look at the encoder's outputs
def attention(d_model: int, n_heads: int):
    layer = nn.MultiheadAttention(d_model, n_heads, batch_first=True)
