import bisect
import functools
import heapq
import itertools
import math
import operator
import random
import re
import string
from collections import Counter, deque
from collections.abc import Callable
from fractions import Fraction

# fizzbuzz
# print Fizz for multiples of three and Buzz for multiples of five
# fizz buzz loop
# play the Fizz and Buzz counting game from 1 to `limit`
def fizzbuzz(limit: int):
    for number in range(1, limit + 1):
        print("Fizz" * (number % 3 == 0) + "Buzz" * (number % 5 == 0) or number)

# bubble sort
# order a list by repeatedly swapping neighbours
# bubble sort algorithm
# sort `numbers` in place by bubbling the largest to the end
def bubble_sort(items: list):
    for end in range(len(items) - 1, 0, -1):
        for i in range(end):
            if items[i] > items[i + 1]:
                items[i], items[i + 1] = items[i + 1], items[i]

# insertion sort
# order a list by sliding each element back to its place
# insertion sort algorithm
# sort `cards` in place one item at a time
def insertion_sort(items: list):
    for i in range(1, len(items)):
        while i > 0 and items[i - 1] > items[i]:
            items[i - 1], items[i] = items[i], items[i - 1]
            i -= 1

# selection sort
# order a list by picking the smallest remaining element each pass
# selection sort algorithm
# sort `numbers` in place by swapping in the minimum
def selection_sort(items: list):
    for i in range(len(items)):
        smallest = min(range(i, len(items)), key=lambda j: items[j])
        items[i], items[smallest] = items[smallest], items[i]

# merge sort
# divide a list in halves, order them and combine
# mergesort recursive
# sort `numbers` by splitting and merging
def merge_sort(items: list):
    def sort(part):
        middle = len(part) // 2
        return list(heapq.merge(sort(part[:middle]), sort(part[middle:]))) if middle else part[:]
    ordered = sort(items)

# quicksort
# order a list by partitioning around a pivot
# quick sort recursive
# sort `numbers` using a random pivot
def quicksort(items: list):
    def sort(part):
        if len(part) < 2:
            return part[:]
        pivot = random.choice(part)
        return sort([x for x in part if x < pivot]) + [x for x in part if x == pivot] + sort([x for x in part if x > pivot])
    ordered = sort(items)

# counting sort
# order small non-negative integers by tallying them
# counting sort algorithm
# sort `ages` without comparisons
def counting_sort(numbers: list[int]):
    counts = [0] * (max(numbers, default=0) + 1)
    for number in numbers:
        counts[number] += 1
    ordered = [value for value, count in enumerate(counts) for _ in range(count)]

# radix sort
# order non-negative integers one digit at a time
# lsd radix sort
# sort `numbers` through 10 buckets per digit
def radix_sort(numbers: list[int]):
    for place in range(len(str(max(numbers, default=0)))):
        buckets = [[] for _ in range(10)]
        for number in numbers:
            buckets[number // 10 ** place % 10].append(number)
        numbers[:] = itertools.chain.from_iterable(buckets)

# write a binary search by hand
# halve a sorted list with low and high pointers, without bisect
# binary search while loop
# find the index of 42 in the sorted `numbers`, or -1
def manual_binary_search(items: list[int], target: int):
    low, high = 0, len(items)
    while low < high:
        middle = (low + high) // 2
        if items[middle] < target:
            low = middle + 1
        else:
            high = middle
    position = low if low < len(items) and items[low] == target else -1

# merge two sorted lists by hand
# walk both lists with two pointers and take the smaller
# two pointer merge
# combine the ordered `left` and `right` without sorting again
def manual_merge(first: list, second: list):
    merged = []
    i = j = 0
    while i < len(first) and j < len(second):
        if first[i] <= second[j]:
            merged.append(first[i])
            i += 1
        else:
            merged.append(second[j])
            j += 1
    merged.extend(first[i:] + second[j:])

# shuffle a list by hand
# implement the Fisher-Yates algorithm
# knuth shuffle
# randomize `deck` with swaps instead of random.shuffle
def fisher_yates(items: list):
    for i in range(len(items) - 1, 0, -1):
        j = random.randint(0, i)
        items[i], items[j] = items[j], items[i]

# count the inversions in a list
# how many pairs are out of order
# inversion count
# count the pairs of `ranking` where a larger value comes first
def count_inversions(numbers: list[int]):
    inversions = sum(a > b for a, b in itertools.combinations(numbers, 2))

# check for an Armstrong number
# does it equal the sum of its digits raised to their count
# narcissistic number
# test whether `n` is like 153 = 1**3 + 5**3 + 3**3
def is_armstrong(number: int):
    digits = str(number)
    armstrong = number == sum(int(digit) ** len(digits) for digit in digits)

# check for a perfect number
# is an integer the sum of its proper divisors
# perfect number test
# see if `n` is like 28 = 1 + 2 + 4 + 7 + 14
def is_perfect(number: int):
    perfect = number > 1 and number == sum(i for i in range(1, number // 2 + 1) if number % i == 0)

# check for a happy number
# does summing the squared digits again and again reach one
# happy number test
# follow `n` 19 until it hits 1 or loops
def is_happy(number: int):
    seen = set()
    while number not in seen:
        seen.add(number)
        number = sum(int(digit) ** 2 for digit in str(number))
    happy = number == 1

# check if a number is a palindrome
# does an integer read the same backwards
# palindromic number
# test `n` 12321 against its reversed digits
def is_palindromic_number(number: int):
    palindrome = str(number) == str(number)[::-1]

# check if a number is a Fibonacci number
# does this value occur in 0, 1, 1, 2, 3, 5
# is fibonacci
# test `n` 144 with the perfect square rule
def is_fibonacci(number: int):
    fibonacci = any(value >= 0 and math.isqrt(value) ** 2 == value for value in (5 * number ** 2 + 4, 5 * number ** 2 - 4))

# print whether a number is even or odd
# tell the user the parity of an integer
# even odd program
# say "even" or "odd" for `n`
def even_or_odd(number: int):
    print("even" if number % 2 == 0 else "odd")

# compute the digital root
# keep adding the digits until one is left
# repeated digit sum
# reduce `n` 9875 to 2
def digital_root(number: int):
    while number > 9:
        number = sum(map(int, str(number)))

# multiply the digits of a number
# what do I get from all the numerals times each other
# digit product
# turn `n` 234 into 24
def digit_product(number: int):
    product = math.prod(map(int, str(abs(number))))

# generate the Collatz sequence
# halve when even, triple and add one when odd
# hailstone 3n+1
# list the steps from `start` 27 down to 1
def collatz(number: int):
    sequence = [number]
    while number > 1:
        number = 3 * number + 1 if number % 2 else number // 2
        sequence.append(number)

# get the nth Fibonacci number
# just one term of the series, computed with a loop
# fibonacci iterative
# compute term 50 of 0, 1, 1, 2 as `value`
def nth_fibonacci(n: int):
    value, following = 0, 1
    for _ in range(n):
        value, following = following, value + following

# list the Fibonacci numbers below a limit
# produce the series until it passes a maximum
# fibonacci up to n
# collect the terms under 4000000 as `terms`
def fibonacci_below(limit: int):
    terms = []
    current, following = 0, 1
    while current < limit:
        terms.append(current)
        current, following = following, current + following

# compute a factorial with a loop
# multiply one to n without the math module
# factorial for loop
# work out `n`! step by step
def loop_factorial(n: int):
    factorial = 1
    for factor in range(2, n + 1):
        factorial *= factor

# count the trailing zeros of a factorial
# how many zeros does 100! end with
# factorial trailing zeroes
# count the factors of 5 in `n`!
def factorial_zeros(n: int):
    zeros = sum(n // 5 ** power for power in range(1, n.bit_length() + 1))

# find the gcd with Euclid's algorithm
# highest common factor by repeated remainders
# hcf while loop
# reduce `a` 48 and `b` 18 to 6 without math.gcd
def euclid(a: int, b: int):
    while b:
        a, b = b, a % b
    divisor = abs(a)

# run the extended Euclidean algorithm
# find x and y with ax + by equal to the gcd
# bezout coefficients
# solve 240x + 46y = gcd for `a` and `b`
def extended_euclid(a: int, b: int):
    x, next_x, y, next_y = 1, 0, 0, 1
    while b:
        quotient, remainder = divmod(a, b)
        a, b = b, remainder
        x, next_x = next_x, x - quotient * next_x
        y, next_y = next_y, y - quotient * next_y

# solve congruences with the Chinese remainder theorem
# find the number that leaves given remainders for coprime moduli
# crt solver
# combine `remainders` [2, 3, 2] and `moduli` [3, 5, 7] into 23
def chinese_remainder(remainders: list[int], moduli: list[int]):
    product = math.prod(moduli)
    solution = sum(r * (product // m) * pow(product // m, -1, m) for r, m in zip(remainders, moduli)) % product

# find the next prime after a number
# what is the smallest prime greater than n
# next prime
# step up from `n` 100 to 101
def next_prime(number: int):
    prime = next(n for n in itertools.count(max(number + 1, 2)) if all(n % i for i in range(2, math.isqrt(n) + 1)))

# list the first n primes
# I need a given count of prime numbers, not a limit
# first n prime numbers
# collect 10 primes starting from 2 as `primes`
def first_primes(count: int):
    candidates = (n for n in itertools.count(2) if all(n % i for i in range(2, math.isqrt(n) + 1)))
    primes = list(itertools.islice(candidates, count))

# compute Euler's totient
# how many numbers up to n are coprime with it
# phi function
# count the integers sharing no factor with `n` 36
def totient(number: int):
    phi = sum(math.gcd(number, i) == 1 for i in range(1, number + 1))

# list Pythagorean triples
# find right triangles with whole-number sides
# a2 + b2 = c2 integers
# get triples like (3, 4, 5) with sides up to `limit`
def pythagorean_triples(limit: int):
    triples = [(a, b, c) for a, b in itertools.combinations(range(1, limit), 2) if (c := math.isqrt(a * a + b * b)) <= limit and c * c == a * a + b * b]

# sum the multiples of several numbers
# add everything below a limit that is divisible by 3 or 5
# project euler 1
# total the numbers under 1000 divisible by any of `factors`
def sum_multiples(limit: int, factors: list[int]):
    total = sum(n for n in range(limit) if any(n % factor == 0 for factor in factors))

# compute a Catalan number
# how many binary trees can be built from n nodes
# nth catalan
# get term `n` of 1, 1, 2, 5, 14
def catalan(n: int):
    value = math.comb(2 * n, n) // (n + 1)

# sum the harmonic series exactly
# add 1 + 1/2 + 1/3 and so on as a fraction
# harmonic number
# total the reciprocals of 1 to `n`
def harmonic(n: int):
    total = sum(Fraction(1, i) for i in range(1, n + 1))

# generate a geometric progression
# each term is the previous one times a ratio
# gp series terms
# list 8 terms from `first` 3 with ratio 2
def geometric_progression(first: float, ratio: float, count: int):
    terms = [first * ratio ** i for i in range(count)]

# estimate pi with random points
# throw darts at a square and count those in the circle
# monte carlo pi
# approximate pi from 100000 `samples`
def monte_carlo_pi(samples: int):
    estimate = 4 * sum(math.hypot(random.random(), random.random()) <= 1 for _ in range(samples)) / samples

# approximate pi with the Leibniz series
# alternate adding and subtracting the odd reciprocals
# pi infinite series
# sum 1000000 `terms` of 4 - 4/3 + 4/5
def leibniz(terms: int):
    estimate = 4 * math.fsum((-1) ** i / (2 * i + 1) for i in range(terms))

# approximate sine with a Taylor series
# compute sin x from powers and factorials
# maclaurin sin
# expand the sine of `x` to 10 terms
def taylor_sine(x: float, terms: int):
    sine = sum((-1) ** i * x ** (2 * i + 1) / math.factorial(2 * i + 1) for i in range(terms))

# compute a square root by hand
# refine a guess with the Babylonian method
# sqrt without math.sqrt
# iterate towards the root of the positive `number`
def babylonian(number: float):
    root = max(number, 1.0)
    while not math.isclose(root * root, number):
        root = (root + number / root) / 2

# find a root by bisection without scipy
# keep halving an interval where the sign changes
# bisection method
# solve `f` = 0 between 1 and 2 to within 1e-9
def bisection(func: Callable[[float], float], low: float, high: float, tolerance: float):
    while abs(high - low) > tolerance:
        middle = (low + high) / 2
        low, high = (low, middle) if func(low) * func(middle) <= 0 else (middle, high)
    root = (low + high) / 2

# approximate an integral with rectangles
# area under a curve by the midpoint rule in plain Python
# riemann sum
# integrate `f` from 0 to 1 in 1000 slices
def riemann(func: Callable[[float], float], start: float, end: float, slices: int):
    width = (end - start) / slices
    area = width * sum(func(start + (i + 0.5) * width) for i in range(slices))

# evaluate a polynomial with Horner's rule
# plug a value into coefficients without numpy
# horner method
# compute `coefficients` [2, 0, 1] at x = 3
def horner(coefficients: list[float], x: float):
    value = functools.reduce(lambda total, coefficient: total * x + coefficient, coefficients, 0.0)

# minimize a function by gradient descent
# step downhill along the derivative in plain Python
# gradient descent loop
# follow `gradient` from 5.0 at rate 0.1 for 100 steps
def gradient_descent(gradient: Callable[[float], float], x: float, rate: float, steps: int):
    for _ in range(steps):
        x -= rate * gradient(x)

# compute a determinant without numpy
# expand a nested list by cofactors
# recursive determinant
# get the determinant of `matrix` [[1, 2], [3, 4]]
def cofactor_determinant(matrix: list[list[float]]):
    def expand(rows):
        if not rows:
            return 1
        return sum((-1) ** i * value * expand([row[:i] + row[i + 1:] for row in rows[1:]]) for i, value in enumerate(rows[0]))
    determinant = expand(matrix)

# solve the Tower of Hanoi
# print the moves that shift all the disks to the last peg
# hanoi recursion
# move 3 `disks` from "A" to "C"
def hanoi(disks: int):
    def move(n, source, target, spare):
        if n:
            move(n - 1, source, spare, target)
            print(f"Move disk {n} from {source} to {target}")
            move(n - 1, spare, target, source)
    move(disks, "A", "C", "B")

# solve the n-queens puzzle
# place queens on a chessboard so that none attack each other
# eight queens solutions
# list every arrangement for `size` 8
def n_queens(size: int):
    solutions: list[list[int]] = [[]]
    for row in range(size):
        solutions = [
            [*placed, column]
            for placed in solutions
            for column in range(size)
            if all(column != c and abs(column - c) != row - r for r, c in enumerate(placed))
        ]

# solve the Josephus problem
# who is left when every kth person in a circle drops out
# josephus survivor
# eliminate each 3rd of `people` until one remains
def josephus(people: list, step: int):
    circle = deque(people)
    while len(circle) > 1:
        circle.rotate(1 - step)
        circle.popleft()
    survivor = circle[0]

# check if a sudoku is solved
# every row, column and box must hold one to nine
# sudoku validator
# verify the 9x9 `board`
def sudoku_solved(board: list[list[int]]):
    boxes = [[board[r + i][c + j] for i in range(3) for j in range(3)] for r in (0, 3, 6) for c in (0, 3, 6)]
    solved = all(sorted(unit) == list(range(1, 10)) for unit in [*board, *zip(*board), *boxes])

# solve a sudoku
# fill the empty cells by backtracking
# sudoku solver
# complete `board` in place, where 0 is blank
def solve_sudoku(board: list[list[int]]):
    def fill():
        for r, c in itertools.product(range(9), repeat=2):
            if board[r][c] == 0:
                box = {board[r - r % 3 + i][c - c % 3 + j] for i in range(3) for j in range(3)}
                for digit in set(range(1, 10)).difference(board[r], (row[c] for row in board), box):
                    board[r][c] = digit
                    if fill():
                        return True
                board[r][c] = 0
                return False
        return True
    solved = fill()

# check for a magic square
# do all rows, columns and diagonals have the same total
# magic square test
# verify `grid` [[2, 7, 6], [9, 5, 1], [4, 3, 8]]
def is_magic(grid: list[list[int]]):
    diagonals = [[row[i] for i, row in enumerate(grid)], [row[~i] for i, row in enumerate(grid)]]
    magic = len({sum(line) for line in [*grid, *zip(*grid), *diagonals]}) == 1

# read a matrix in spiral order
# go round a grid clockwise from the outside in
# spiral traversal
# unwind `matrix` into one list
def spiral(matrix: list[list]):
    order = []
    while matrix:
        order.extend(matrix[0])
        matrix = [list(column) for column in zip(*matrix[1:])][::-1]

# compute one step of the Game of Life
# which cells are alive in Conway's next generation
# conway life step
# advance the set of live coordinates `cells`
def life_step(cells: set[tuple[int, int]]):
    neighbours = Counter((x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
    alive = {cell for cell, count in neighbours.items() if count == 3 or (count == 2 and cell in cells)}

# count the islands in a grid
# how many separate patches of ones are there
# number of islands
# count the connected groups of 1 in `grid`
def count_islands(grid: list[list[int]]):
    land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
    islands = 0
    while land:
        islands += 1
        stack = [land.pop()]
        while stack:
            r, c = stack.pop()
            touching = land & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
            land -= touching
            stack.extend(touching)

# find the shortest way through a maze
# fewest steps between two cells of a grid with walls
# bfs maze
# count the moves in `maze` from (0, 0) to (4, 4), avoiding "#"
def maze_steps(maze: list[str], start: tuple[int, int], goal: tuple[int, int]):
    free = {(r, c) for r, row in enumerate(maze) for c, cell in enumerate(row) if cell != "#"}
    distances = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for cell in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if cell in free and cell not in distances:
                distances[cell] = distances[r, c] + 1
                queue.append(cell)
    steps = distances.get(goal)

# find all paths between two nodes
# list every route through a graph without revisiting
# all simple paths dfs
# enumerate the ways from "A" to "D" in `graph`
def all_paths(graph: dict[str, list[str]], start: str, goal: str):
    paths = []
    stack = [[start]]
    while stack:
        path = stack.pop()
        if path[-1] == goal:
            paths.append(path)
        else:
            stack.extend([*path, node] for node in graph.get(path[-1], []) if node not in path)

# compute all-pairs shortest paths
# cheapest cost between every two nodes of a distance table
# floyd warshall
# relax the matrix `dist` in place through each node
def floyd_warshall(distances: list[list[float]]):
    for k, i, j in itertools.product(range(len(distances)), repeat=3):
        distances[i][j] = min(distances[i][j], distances[i][k] + distances[k][j])

# find shortest paths with negative weights
# Dijkstra fails because some of my edges cost less than zero
# bellman ford
# relax `edges` over 5 nodes starting from node 0
def bellman_ford(edges: list[tuple[int, int, float]], count: int, source: int):
    distances = [math.inf] * count
    distances[source] = 0
    for _ in range(count - 1):
        for start, end, weight in edges:
            distances[end] = min(distances[end], distances[start] + weight)

# build a minimum spanning tree with Kruskal's algorithm
# connect all the nodes at the lowest cost using union-find
# kruskal mst
# choose from `edges` given as (weight, a, b)
def kruskal(edges: list[tuple[float, str, str]]):
    parents = {}
    def find(node):
        while node in parents:
            node = parents[node]
        return node
    tree = []
    for weight, a, b in sorted(edges):
        if find(a) != find(b):
            parents[find(a)] = find(b)
            tree.append((weight, a, b))

# solve a small travelling salesman problem
# try every order to find the shortest round trip
# tsp brute force
# find the best tour of the points in `cities`
def shortest_tour(points: list[tuple[float, float]]):
    tours = ([points[0], *order, points[0]] for order in itertools.permutations(points[1:]))
    best = min(tours, key=lambda tour: sum(math.dist(a, b) for a, b in itertools.pairwise(tour)))

# find the fewest coins for an amount
# minimum number of pieces that make a total
# coin change dp
# make 63 from `coins` [1, 5, 21, 25] with as few as possible
def fewest_coins(coins: list[int], amount: int):
    best = [0.0] + [math.inf] * amount
    for total in range(1, amount + 1):
        best[total] = min((best[total - coin] + 1 for coin in coins if coin <= total), default=math.inf)
    fewest = int(best[amount]) if math.isfinite(best[amount]) else None

# count the ways to make change
# how many coin combinations add up to an amount
# coin change combinations
# count the ways to pay 100 with `coins`
def change_ways(coins: list[int], amount: int):
    ways = [1] + [0] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
    count = ways[amount]

# solve the 0/1 knapsack problem
# most value that fits within a weight limit
# knapsack dynamic programming
# pack `weights` and `values` into capacity 50
def knapsack(weights: list[int], values: list[int], capacity: int):
    best = [0] * (capacity + 1)
    for weight, value in zip(weights, values):
        for room in range(capacity, weight - 1, -1):
            best[room] = max(best[room], best[room - weight] + value)
    total = best[capacity]

# check if a subset adds up to a target
# can some of these numbers make exactly this total
# subset sum
# test whether part of `amounts` sums to 9
def subset_sum(numbers: list[int], target: int):
    sums = {0}
    for number in numbers:
        sums.update([total + number for total in sums])
    possible = target in sums

# get the length of the longest increasing subsequence
# most elements that can be kept in rising order
# lis patience sorting
# get 4 for `numbers` [10, 9, 2, 5, 3, 7, 101]
def longest_increasing(numbers: list[int]):
    tails = []
    for number in numbers:
        position = bisect.bisect_left(tails, number)
        tails[position:position + 1] = [number]
    length = len(tails)

# find the longest common subsequence
# which characters do two strings share in order, gaps allowed
# lcs dynamic programming
# get "GTAB" from `a` "AGGTAB" and `b` "GXTXAYB"
def longest_common_subsequence(first: str, second: str):
    previous = [""] * (len(second) + 1)
    for a in first:
        current = [""]
        for j, b in enumerate(second):
            current.append(previous[j] + a if a == b else max(previous[j + 1], current[j], key=len))
        previous = current
    common = previous[-1]

# find the longest palindrome in a string
# which stretch of a text reads the same both ways and is biggest
# longest palindromic substring
# get "anana" from `word` "bananas"
def longest_palindrome(text: str):
    pieces = (text[i:j] for i, j in itertools.combinations(range(len(text) + 1), 2))
    longest = max((piece for piece in pieces if piece == piece[::-1]), key=len, default="")

# find the longest substring without repeating characters
# biggest window of a string in which all letters differ
# sliding window unique chars
# get "abc" from `s` "abcabcbb"
def longest_unique(text: str):
    longest = window = ""
    for char in text:
        window = window[window.find(char) + 1:] + char
        longest = max(longest, window, key=len)

# find the shortest repeating unit of a string
# is this text one pattern written several times
# string period
# get "ab" from `s` "ababab"
def repeating_unit(text: str):
    unit = text[:(text + text).find(text, 1)]

# check if two strings are isomorphic
# can the letters of one word be mapped one-to-one onto another
# same letter pattern
# compare `a` "egg" with `b` "add"
def isomorphic(first: str, second: str):
    same_pattern = list(map(first.index, first)) == list(map(second.index, second))

# check if a word is an isogram
# are all the characters of a string different
# no repeated letters
# test that `word` uses each letter at most 1 time
def is_isogram(word: str):
    unique = len(set(word.lower())) == len(word)

# check if letters can be rearranged into a palindrome
# at most one character may have an odd count
# palindrome permutation
# test `s` "carrace"
def palindrome_possible(text: str):
    possible = sum(count % 2 for count in Counter(text).values()) <= 1

# split unspaced text into dictionary words
# recover the words of a string that has no spaces
# word break problem
# segment `s` "applepie" using `vocabulary`
def word_break(text: str, vocabulary: set[str]):
    splits: dict[int, list[str]] = {0: []}
    for start, end in itertools.combinations(range(len(text) + 1), 2):
        if start in splits and text[start:end] in vocabulary:
            splits.setdefault(end, [*splits[start], text[start:end]])
    words = splits.get(len(text))

# compress a string with character counts
# shorten repeated letters to a letter and a number
# string compression a3b2
# turn `s` "aaabbc" into "a3b2c1"
def compress_counts(text: str):
    compressed = "".join(f"{char}{len(list(group))}" for char, group in itertools.groupby(text))

# expand a string of letters and counts
# undo a compression like a3b2
# decompress run length string
# turn `packed` "a3b2" into "aaabb"
def expand_counts(text: str):
    expanded = re.sub(r"(\D)(\d+)", lambda match: match[1] * int(match[2]), text)

# generate the look-and-say sequence
# describe the digits of a term to get the next
# count and say
# advance `term` "1211" to "111221"
def look_and_say(term: str):
    following = re.sub(r"(\d)\1*", lambda match: f"{len(match[0])}{match[1]}", term)

# generate all balanced parentheses
# every valid way to write n pairs of brackets
# generate parentheses
# list the well-formed strings for 3 `pairs`
def balanced_strings(pairs: int):
    strings = {""}
    for _ in range(pairs):
        strings = {text[:i] + "()" + text[i:] for text in strings for i in range(len(text) + 1)}

# list the letter combinations of a phone number
# which strings can these keypad digits spell
# t9 combinations
# expand `digits` "23" to ad, ae, af and so on
def keypad_words(digits: str):
    keys = dict(zip("23456789", ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]))
    words = ["".join(letters) for letters in itertools.product(*(keys[digit] for digit in digits))]

# evaluate a postfix expression
# calculate reverse Polish notation with a stack
# rpn calculator
# compute `expression` "3 4 + 2 *"
def evaluate_postfix(expression: str):
    operations = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
    stack = []
    for token in expression.split():
        if token in operations:
            right = stack.pop()
            stack.append(operations[token](stack.pop(), right))
        else:
            stack.append(float(token))
    result = stack.pop()

# find the next greater element for each item
# which is the first bigger value to the right
# monotonic stack
# map `numbers` [2, 1, 5] to [5, 5, -1]
def next_greater(numbers: list[int]):
    greater = [-1] * len(numbers)
    stack = []
    for i, number in enumerate(numbers):
        while stack and numbers[stack[-1]] < number:
            greater[stack.pop()] = number
        stack.append(i)

# find the best time to buy and sell
# biggest gain from one purchase and a later sale
# max stock profit
# get 5 from `prices` [7, 1, 5, 3, 6]
def max_profit(prices: list[float]):
    profit = max(price - lowest for price, lowest in zip(prices, itertools.accumulate(prices, min)))

# compute trapped rain water
# how much water stays between bars of different heights
# trapping rain water
# total the water held by `heights`
def trapped_water(heights: list[int]):
    left = itertools.accumulate(heights, max)
    right = list(itertools.accumulate(reversed(heights), max))[::-1]
    water = sum(min(a, b) - height for a, b, height in zip(left, right, heights))

# multiply all the other elements for each position
# products that leave out one index, without dividing
# product except self
# turn `numbers` [1, 2, 3, 4] into [24, 12, 8, 6]
def product_except_self(numbers: list[int]):
    products = [math.prod(numbers[:i]) * math.prod(numbers[i + 1:]) for i in range(len(numbers))]

# count the subarrays with a given sum
# how many contiguous stretches add up to k
# subarray sum equals k
# count the slices of `numbers` totalling 7
def subarrays_with_sum(numbers: list[int], target: int):
    seen = Counter([0])
    count = 0
    for total in itertools.accumulate(numbers):
        count += seen[total - target]
        seen[total] += 1

# find the window with the largest sum
# best total of k consecutive values
# max sum subarray size k
# get the highest 7-day total in `sales`
def best_window(numbers: list[int], size: int):
    sums = [0, *itertools.accumulate(numbers)]
    best = max(after - before for before, after in zip(sums, sums[size:]))

# find the equilibrium index of a list
# where is the sum on the left equal to the sum on the right
# pivot index
# get the balance point of `weights`, or -1
def equilibrium(numbers: list[int]):
    total = sum(numbers)
    position = next((i for i, running in enumerate(itertools.accumulate(numbers)) if running - numbers[i] == total - running), -1)

# get the maximum sum of non-adjacent elements
# pick values for the best total but never two neighbours
# house robber
# get 12 from `values` [2, 7, 9, 3, 1]
def non_adjacent_sum(numbers: list[int]):
    best = previous = 0
    for number in numbers:
        best, previous = max(best, previous + number), best

# find the cheapest path through a grid
# lowest total moving only right or down
# minimum path sum
# cross `costs` from top left to bottom right
def cheapest_path(grid: list[list[int]]):
    costs = [0] + [math.inf] * (len(grid[0]) - 1)
    for row in grid:
        for c, cell in enumerate(row):
            costs[c] = cell + min(costs[c], costs[c - 1] if c else math.inf)
    cheapest = costs[-1]

# count the rooms needed for meetings
# most intervals that are active at the same moment
# max overlapping intervals
# get the peak concurrency of `meetings`
def rooms_needed(intervals: list[tuple[int, int]]):
    events = sorted([(start, 1) for start, _ in intervals] + [(end, -1) for _, end in intervals])
    rooms = max(itertools.accumulate(change for _, change in events), default=0)

# select the most non-overlapping intervals
# attend as many events as possible by earliest finish
# activity selection greedy
# choose a clash-free schedule from `talks`
def select_activities(intervals: list[tuple[int, int]]):
    chosen = []
    for start, end in sorted(intervals, key=operator.itemgetter(1)):
        if not chosen or start >= chosen[-1][1]:
            chosen.append((start, end))

# arrange numbers to form the largest number
# which concatenation of my integers is biggest
# largest number from list
# turn `numbers` [3, 30, 34, 5, 9] into "9534330"
def largest_concatenation(numbers: list[int]):
    order = functools.cmp_to_key(lambda a, b: int(f"{b}{a}") - int(f"{a}{b}"))
    largest = "".join(map(str, sorted(numbers, key=order)))

# list the partitions of an integer
# all the ways to write a number as a sum
# integer partitions
# expand `n` 4 to [4], [3, 1], [2, 2] and so on
def integer_partitions(number: int):
    def split(rest, largest):
        if rest == 0:
            yield []
        for part in range(min(rest, largest), 0, -1):
            yield from ([part, *tail] for tail in split(rest - part, part))
    partitions = list(split(number, number))

# generate Gray codes
# binary numbers in which neighbours differ by one bit
# reflected binary sequence
# list the codes for 3 `bits`
def gray_codes(bits: int):
    codes = [format(i ^ (i >> 1), f"0{bits}b") for i in range(2 ** bits)]

# build a trie
# store words in a prefix tree of nested dicts
# prefix tree dict
# insert each of `words` letter by letter, ending with "$"
def build_trie(words: list[str]):
    trie = {}
    for word in words:
        node = trie
        for char in word:
            node = node.setdefault(char, {})
        node["$"] = True

# build Huffman codes
# give frequent characters the shortest bit strings
# huffman coding heapq
# derive the code table for `message`
def huffman(text: str):
    codes = dict.fromkeys(text, "")
    heap = sorted((count, char) for char, count in Counter(text).items())
    while len(heap) > 1:
        low, high = heapq.heappop(heap), heapq.heappop(heap)
        for bit, chars in (("0", low[1]), ("1", high[1])):
            codes.update({char: bit + codes[char] for char in chars})
        heapq.heappush(heap, (low[0] + high[0], low[1] + high[1]))

# apply the Vigenère cipher
# the classroom puzzle that shifts letters by a repeating keyword
# vigenere exercise
# shift the capitals of `message` by the key "LEMON"
def vigenere(text: str, key: str):
    shifts = itertools.cycle(ord(char) - 65 for char in key.upper())
    shifted = "".join(chr((ord(char) - 65 + next(shifts)) % 26 + 65) if "A" <= char <= "Z" else char for char in text.upper())

# apply the Atbash cipher
# the puzzle that mirrors the alphabet so a becomes z
# atbash exercise
# flip each letter of `message` to its opposite
def atbash(text: str):
    mirrored = text.lower().translate(str.maketrans(string.ascii_lowercase, string.ascii_lowercase[::-1]))

# translate a word to Pig Latin
# move the leading consonants to the end and add "ay"
# pig latin
# turn `word` "string" into "ingstray"
def pig_latin(word: str):
    rest = word.lstrip("bcdfghjklmnpqrstvwxyz")
    translated = rest + (word[:len(word) - len(rest)] or "w") + "ay"

# translate text to Morse code
# spell a message in dots and dashes
# morse encoder
# turn `message` "SOS" into "... --- ..."
def morse(text: str):
    signs = ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --.. /"
    table = dict(zip(string.ascii_uppercase + " ", signs.split()))
    code = " ".join(table[char] for char in text.upper() if char in table)

# get the reverse complement of DNA
# find the opposite strand of a nucleotide sequence
# dna revcomp
# turn `sequence` "AACG" into "CGTT"
def reverse_complement(sequence: str):
    strand = sequence.upper().translate(str.maketrans("ACGT", "TGCA"))[::-1]

# compute the GC content of DNA
# what share of the bases are guanine or cytosine
# gc percent
# measure "G" and "C" in `sequence`
def gc_content(sequence: str):
    percent = 100 * sum(base in "GC" for base in sequence.upper()) / len(sequence)

# validate an ISBN-13
# is the check digit of this book number or EAN barcode right
# isbn checksum
# verify `isbn` "978-0-306-40615-7"
def valid_isbn(isbn: str):
    digits = [int(char) for char in isbn if char.isdecimal()]
    valid = len(digits) == 13 and (sum(digits[::2]) + 3 * sum(digits[1::2])) % 10 == 0

# validate an IBAN
# check a bank account number with the mod 97 rule
# iban checksum
# verify `iban` "GB82 WEST 1234 5698 7654 32"
def valid_iban(iban: str):
    compact = iban.replace(" ", "")
    valid = compact.isascii() and compact.isalnum() and int("".join(str(int(char, 36)) for char in compact[4:] + compact[:4])) % 97 == 1

# check if a point is inside a polygon
# does a coordinate fall within my boundary, by ray casting
# point in polygon
# test (`x`, `y`) against the corners in `fence`
def inside_polygon(x: float, y: float, corners: list[tuple[float, float]]):
    inside = False
    for (x1, y1), (x2, y2) in itertools.pairwise([*corners, corners[0]]):
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside

# get the overlap area of two rectangles
# how much do these boxes intersect
# rectangle intersection
# intersect `box_a` and `box_b` given as (left, top, right, bottom)
def overlap_area(first: tuple[float, float, float, float], second: tuple[float, float, float, float]):
    width = min(first[2], second[2]) - max(first[0], second[0])
    height = min(first[3], second[3]) - max(first[1], second[1])
    area = max(width, 0) * max(height, 0)

# check if three points are collinear
# do these coordinates lie on one straight line
# collinearity test
# see whether `a`, `b` and `c` line up
def collinear(a: tuple[float, float], b: tuple[float, float], c: tuple[float, float]):
    aligned = math.isclose((b[0] - a[0]) * (c[1] - a[1]), (c[0] - a[0]) * (b[1] - a[1]), abs_tol=1e-9)

# get the angle between the hands of a clock
# how many degrees separate the hour and minute hands
# clock angle problem
# compute the angle at `hour` 3 and `minute` 30
def clock_angle(hour: int, minute: int):
    angle = abs(30 * (hour % 12) - 5.5 * minute)
    angle = min(angle, 360 - angle)
