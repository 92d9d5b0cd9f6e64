import bisect
import functools
import itertools
import math
import operator
import random
import re
import statistics
import string
import sys
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from datetime import date, datetime, timedelta
from decimal import Decimal
from pathlib import Path

# print hello world
# the very first program that greets the world
# hello world
# show "Hello, World!" on the console with `print`
def hello_world():
    print("Hello, World!")

# ask for a name and greet the user
# say hello to whoever is at the keyboard
# input name greeting
# read `name` and answer "Hello, <name>!"
def greet_user():
    name = input("What is your name? ")
    print(f"Hello, {name}!")

# add two numbers entered by the user
# my inputs 2 and 3 give 23 instead of 5
# sum of two inputs
# prompt for `first` and `second` and print their total
def add_inputs():
    first = float(input("First number: "))
    second = float(input("Second number: "))
    print(first + second)

# ask for a number within a range
# repeat the prompt until the value is between the limits
# input validation range loop
# read `rating` from 1 to 10, asking again otherwise
def ask_in_range(low: int, high: int):
    while True:
        answer = input(f"Enter a number from {low} to {high}: ").strip()
        if answer.removeprefix("-").isdecimal() and low <= int(answer) <= high:
            break
    number = int(answer)

# read numbers until the user types done
# collect values one by one and stop at a keyword
# input loop sentinel numbers
# fill `numbers` until "done" is entered
def numbers_until(stop_word: str):
    numbers = []
    while (answer := input("Number: ").strip()) != stop_word:
        numbers.append(float(answer))

# read n values from the user
# ask how many items there are and then for each one
# input list of n elements
# prompt for `count` and then that many integers
def read_n_values():
    count = int(input("How many? "))
    values = [int(input(f"Value {i + 1}: ")) for i in range(count)]

# build a dict from user input
# let someone type names and values until a blank line
# input key value pairs
# fill `entries` from prompts, stopping at ""
def dict_from_input():
    entries = {}
    while key := input("Name (blank to finish): ").strip():
        entries[key] = input("Value: ")

# ask the user for a date
# keep prompting until a real calendar day is typed
# input date validation
# read `day` in the form YYYY-MM-DD
def ask_date():
    while True:
        try:
            day = date.fromisoformat(input("Date (YYYY-MM-DD): ").strip())
            break
        except ValueError:
            print("That is not a valid date.")

# give the user a limited number of tries
# allow three attempts at the right answer
# max attempts input
# let them try 3 times to type `expected`
def limited_attempts(expected: str, attempts: int):
    correct = any(input(f"Attempt {i + 1} of {attempts}: ") == expected for i in range(attempts))

# choose an option from a numbered menu
# list the choices and let the user pick by number
# console menu select
# show `options` as 1, 2, 3 and read the selection
def numbered_menu(options: list[str]):
    menu = {str(number): option for number, option in enumerate(options, 1)}
    for key, option in menu.items():
        print(f"{key}. {option}")
    while (answer := input("Choose: ").strip()) not in menu:
        print("No such option.")
    choice = menu[answer]

# run a command loop until quit
# a text interface that calls a function for each typed word
# simple repl menu loop
# dispatch input to `actions` until "quit"
def command_loop(actions: dict[str, Callable]):
    while (command := input("> ").strip().lower()) != "quit":
        if command in actions:
            actions[command]()
        else:
            print("Commands:", ", ".join(actions), "or quit")

# ask to play again
# repeat the game for as long as the player says yes
# play again loop
# call `play` and restart on "y"
def play_again(play: Callable):
    play()
    while input("Play again? (y/n) ").strip().lower().startswith("y"):
        play()

# wait for the user to press Enter
# the console window closes before I can read it
# pause until enter
# hold the program with "Press Enter to continue" via `input`
def press_enter():
    input("Press Enter to continue...")

# simple calculator
# read two numbers and an operator and show the answer
# four function calculator program
# evaluate a typed line like "3 * 4" into `result`
def calculator():
    operations = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
    left, symbol, right = input("Calculate (e.g. 3 * 4): ").split()
    result = operations[symbol](float(left), float(right))
    print(result)

# number guessing game
# the player finds a secret value with higher and lower hints
# guess the number
# pick `secret` from 1 to 100 and loop until it is guessed
def guessing_game(highest: int):
    secret = random.randint(1, highest)
    while (guess := int(input("Your guess: "))) != secret:
        print("Too low" if guess < secret else "Too high")
    print("Correct!")

# let the computer guess my number
# the program halves the range using my higher or lower answers
# reverse guessing game
# narrow down from `low` 1 and `high` 100
def computer_guesses(low: int, high: int):
    while low < high:
        middle = (low + high) // 2
        if input(f"Is it greater than {middle}? (y/n) ").lower().startswith("y"):
            low = middle + 1
        else:
            high = middle
    print(f"Your number is {low}")

# rock paper scissors
# play one round against the computer and decide who won
# rps game
# judge `player` "rock" against a random move
def rock_paper_scissors(player: str):
    beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
    computer = random.choice(list(beats))
    outcome = "tie" if player == computer else "win" if beats[player] == computer else "lose"

# hangman game
# guess a word letter by letter with limited lives
# hangman loop
# play with `secret` and 6 wrong guesses allowed
def hangman(word: str, lives: int):
    guessed = set()
    while lives and not guessed.issuperset(word):
        print(" ".join(char if char in guessed else "_" for char in word))
        letter = input("Letter: ").lower()[:1]
        if letter not in word and letter not in guessed:
            lives -= 1
        guessed.add(letter)
    print("You win!" if lives else f"The word was {word}")

# hide the unguessed letters of a word
# show underscores for what has not been found yet
# hangman display blanks
# render `secret` given {"a", "e"} as "_ a _ e"
def mask_word(word: str, guessed: set[str]):
    display = " ".join(char if char in guessed else "_" for char in word)

# score a Wordle guess
# mark letters green, yellow or grey, handling repeats
# wordle feedback
# compare `guess` "crane" with `answer` "caper"
def wordle(guess: str, answer: str):
    spare = Counter(a for g, a in zip(guess, answer) if g != a)
    marks = []
    for g, a in zip(guess, answer):
        marks.append("green" if g == a else "yellow" if spare[g] > 0 else "grey")
        if g != a:
            spare[g] -= 1

# count bulls and cows
# Mastermind feedback for right and misplaced digits
# mastermind score
# compare `guess` "1234" with `code` "1325"
def bulls_and_cows(guess: str, secret: str):
    bulls = sum(a == b for a, b in zip(guess, secret))
    cows = (Counter(guess) & Counter(secret)).total() - bulls

# check for a tic-tac-toe winner
# has a player filled a row, column or diagonal
# noughts and crosses win check
# see whether "X" has three in a line on `board`
def tic_tac_toe_won(board: list[list[str]], player: str):
    diagonals = [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    won = any(all(cell == player for cell in line) for line in [*board, *zip(*board), *diagonals])

# print a tic-tac-toe board
# draw the three by three grid with dividers
# display game board
# show `board` with "|" between the cells
def print_tic_tac_toe(board: list[list[str]]):
    print("\n---------\n".join(" | ".join(row) for row in board))

# pick a random free cell on a board
# let the computer move to any empty square
# random legal move grid
# choose a (row, column) of `board` that holds " "
def random_free_cell(board: list[list[str]], empty: str):
    row, column = random.choice([(r, c) for r, cells in enumerate(board) for c, cell in enumerate(cells) if cell == empty])

# check for four in a row
# has someone won at Connect Four in any direction
# connect 4 win
# look for a line of 4 "R" pieces on `board`
def connect_four(board: list[list[str]], player: str):
    owned = {(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell == player}
    won = any(all((r + i * dr, c + i * dc) in owned for i in range(4)) for r, c in owned for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1)))

# generate a Minesweeper board
# scatter mines and number the cells beside them
# minesweeper grid
# build a 9 by 9 `board` with 10 mines
def minesweeper(size: int, count: int):
    mines = random.sample(list(itertools.product(range(size), repeat=2)), count)
    board = [
        ["*" if (r, c) in mines else str(sum(abs(r - y) <= 1 and abs(c - x) <= 1 for y, x in mines)) for c in range(size)]
        for r in range(size)
    ]

# slide and merge a row in 2048
# push the tiles left and combine equal neighbours
# 2048 move logic
# turn `row` [2, 2, 0, 4] into [4, 4, 0, 0]
def slide_2048(row: list[int]):
    tiles = [tile for tile in row if tile]
    merged = []
    while tiles:
        tile = tiles.pop(0)
        merged.append(tile + tiles.pop(0) if tiles and tiles[0] == tile else tile)
    merged.extend([0] * (len(row) - len(merged)))

# move the snake one step
# add a new head and drop the tail unless food was eaten
# snake game movement
# advance `snake` by (1, 0), growing at `food`
def move_snake(snake: list[tuple[int, int]], direction: tuple[int, int], food: tuple[int, int]):
    head = (snake[0][0] + direction[0], snake[0][1] + direction[1])
    snake.insert(0, head)
    if head != food:
        snake.pop()

# list the moves of a chess knight
# which squares can the horse jump to from here
# knight moves
# get the targets from `row` 0 and `column` 1 on an 8x8 board
def knight_moves(row: int, column: int):
    moves = [(r, c) for r, c in itertools.product(range(8), repeat=2) if abs((r - row) * (c - column)) == 2]

# convert a chess square to indices
# turn algebraic notation into a row and a column
# chess notation to coordinates
# map `square` "e4" to row 4, column 4
def chess_square(square: str):
    row, column = 8 - int(square[1]), ord(square[0].lower()) - ord("a")

# create a shuffled deck of cards
# build all 52 playing cards in random order
# card deck
# make `deck` from 13 ranks and 4 suits
def card_deck():
    ranks = "2 3 4 5 6 7 8 9 10 J Q K A".split()
    deck = list(itertools.product(ranks, ["clubs", "diamonds", "hearts", "spades"]))
    random.shuffle(deck)

# deal hands from a deck
# give each player some cards off the top
# deal cards
# take 5 cards each for 4 players from `deck`
def deal_hands(deck: list, players: int, size: int):
    hands = [[deck.pop() for _ in range(size)] for _ in range(players)]

# score a blackjack hand
# count an ace as eleven unless that goes bust
# blackjack hand value
# total `hand` ["A", "K"] as 21
def blackjack(hand: list[str]):
    total = sum(1 if card == "A" else 10 if card in ("J", "Q", "K") else int(card) for card in hand)
    if "A" in hand and total <= 11:
        total += 10

# name the pairs and sets in a poker hand
# is it two pair, three of a kind or a full house
# poker hand by rank counts
# classify `ranks` ["K", "K", "3", "3", "3"]
def poker_sets(ranks: list[str]):
    names = {(4, 1): "four of a kind", (3, 2): "full house", (3, 1): "three of a kind", (2, 2): "two pair", (2, 1): "one pair"}
    counts = sorted(Counter(ranks).values(), reverse=True)
    hand = names.get((counts[0], counts[1]), "no pair")

# score a game of bowling
# add up ten frames with strike and spare bonuses
# bowling kata
# total the pins in `rolls`
def bowling(rolls: list[int]):
    score = i = 0
    for _ in range(10):
        strike = rolls[i] == 10
        score += sum(rolls[i:i + (3 if strike or rolls[i] + rolls[i + 1] == 10 else 2)])
        i += 1 if strike else 2

# compute the Scrabble score of a word
# add up the tile value of each letter
# scrabble points
# score `word` "quiz" as 22
def scrabble(word: str):
    groups = {"aeilnorstu": 1, "dg": 2, "bcmp": 3, "fhvwy": 4, "k": 5, "jx": 8, "qz": 10}
    score = sum(points for char in word.lower() for letters, points in groups.items() if char in letters)

# flip a coin many times
# simulate tosses and count heads and tails
# coin toss simulation
# tally 1000 `flips`
def coin_flips(flips: int):
    counts = Counter(random.choices(["heads", "tails"], k=flips))

# roll dice from notation like 2d6+3
# interpret a tabletop dice expression
# dnd dice roller
# roll `notation` "3d8+2"
def dice_notation(notation: str):
    dice, _, bonus = notation.lower().partition("+")
    count, sides = dice.split("d")
    total = sum(random.randint(1, int(sides)) for _ in range(int(count or 1))) + int(bonus or 0)

# compute the probability of each dice total
# what are the exact odds of rolling a seven with two dice
# dice sum distribution
# get `odds` for 2 dice with 6 sides
def dice_odds(dice: int, sides: int):
    totals = Counter(map(sum, itertools.product(range(1, sides + 1), repeat=dice)))
    odds = {total: count / sides ** dice for total, count in totals.items()}

# simulate the Monty Hall problem
# how often does switching doors win the car
# monty hall simulation
# estimate the switch win rate over 10000 `trials`
def monty_hall(trials: int):
    wins = 0
    for _ in range(trials):
        car, pick = random.randrange(3), random.randrange(3)
        opened = random.choice([door for door in range(3) if door not in (car, pick)])
        wins += 3 - pick - opened == car
    rate = wins / trials

# compute the birthday paradox probability
# how likely is it that two people in a room share a birthday
# birthday problem
# get the chance of a match among 23 `people`
def birthday_paradox(people: int):
    probability = 1 - math.perm(365, people) / 365 ** people

# generate a bingo card
# five columns of random numbers under B, I, N, G and O
# random bingo
# fill `card` with 5 numbers per letter from 1 to 75
def bingo_card():
    card = {letter: random.sample(range(15 * i + 1, 15 * i + 16), 5) for i, letter in enumerate("BINGO")}

# run a quiz and keep score
# ask each question and count the right answers
# quiz game dict
# go through `questions` and print the score
def quiz(questions: dict[str, str]):
    score = sum(input(f"{question} ").strip().casefold() == answer.casefold() for question, answer in questions.items())
    print(f"You got {score} out of {len(questions)}")

# ask a random multiplication question
# drill the times tables with made-up sums
# math practice quiz
# test the user on two factors up to 12 and set `correct`
def times_table_question(highest: int):
    a, b = random.randint(2, highest), random.randint(2, highest)
    correct = input(f"{a} x {b} = ").strip() == str(a * b)

# play Mad Libs
# prompt for a word for every blank in a story
# madlibs game
# fill the <noun> and <verb> slots of `template` from input
def mad_libs(template: str):
    story = re.sub(r"<(.+?)>", lambda match: input(f"Enter a {match[1]}: "), template)

# generate a random sentence from word lists
# combine one pick from each group into a silly phrase
# random phrase generator
# choose one word from every list in `parts`
def random_sentence(parts: list[list[str]]):
    sentence = " ".join(map(random.choice, parts)).capitalize() + "."

# generate text with a Markov chain
# babble in the style of a sample by following word pairs
# markov text generator
# produce 50 words from `corpus`
def markov_text(text: str, length: int):
    words = text.split()
    followers = defaultdict(list)
    for word, following in itertools.pairwise(words):
        followers[word].append(following)
    output = [random.choice(words)]
    while len(output) < length:
        output.append(random.choice(followers[output[-1]] or words))
    generated = " ".join(output)

# schedule a round-robin tournament
# arrange rounds so that every team meets every other once
# league fixtures generator
# pair up `teams` round by round, with "bye" if odd
def round_robin(teams: list[str]):
    order = teams + ["bye"] * (len(teams) % 2)
    rounds = []
    for _ in range(len(order) - 1):
        rounds.append(list(zip(order[:len(order) // 2], reversed(order))))
        order.insert(1, order.pop())

# save a high score
# remember the best result between games in a file
# highscore file
# store `score` in `path` if it beats the record
def save_high_score(path: Path, score: int):
    if not path.exists() or score > int(path.read_text(encoding="utf-8")):
        path.write_text(str(score), encoding="utf-8")

# print a leaderboard
# list the players from best to worst with their places
# scoreboard ranking print
# show the top 10 of `scores`
def leaderboard(scores: dict[str, int], count: int):
    for place, (name, score) in enumerate(Counter(scores).most_common(count), 1):
        print(f"{place:>2}. {name:<15} {score}")

# measure reaction time
# how fast does the user hit Enter after a signal
# reflex test game
# show "GO!" after a random wait and time `reaction`
def reaction_time():
    time.sleep(random.uniform(2, 5))
    start = time.perf_counter()
    input("GO!")
    reaction = time.perf_counter() - start

# measure typing speed
# time the user copying a sentence and give words per minute
# wpm test
# have them type `sentence` and compute the speed
def typing_speed(sentence: str):
    start = time.perf_counter()
    typed = input(f"{sentence}\n")
    words_per_minute = len(typed.split()) / (time.perf_counter() - start) * 60

# print text with a typewriter effect
# make the letters appear one at a time
# slow print
# type out `message` with 0.05 seconds per character
def typewriter(text: str, delay: float):
    for char in text:
        print(char, end="", flush=True)
        time.sleep(delay)
    print()

# show a live clock in the terminal
# keep the current time ticking on one line
# digital clock console
# redraw "%H:%M:%S" every second with `time.sleep`
def live_clock():
    while True:
        print(time.strftime("%H:%M:%S"), end="\r", flush=True)
        time.sleep(1)

# beep from the terminal
# make a sound when my script finishes
# console bell
# write "\a" to `sys.stdout`
def beep():
    sys.stdout.write("\a")
    sys.stdout.flush()

# greet according to the time of day
# say good morning, afternoon or evening
# time based greeting
# set `greeting` from the current hour, switching at 12 and 18
def daytime_greeting():
    hour = datetime.now().hour
    greeting = "Good morning" if hour < 12 else "Good afternoon" if hour < 18 else "Good evening"

# print a right triangle of stars
# each line has one more asterisk than the last
# half pyramid pattern
# draw 5 `rows` of growing "*"
def star_triangle(rows: int):
    for count in range(1, rows + 1):
        print("*" * count)

# print an upside-down pyramid
# centred rows of stars that shrink to a point
# inverted pyramid pattern
# draw 5 `rows` of "*", widest first
def inverted_pyramid(rows: int):
    for i in range(rows):
        print(" " * i + "*" * (2 * (rows - i) - 1))

# print a diamond of stars
# a rhombus shape that widens and narrows again
# diamond pattern
# draw a diamond of "*" with half-height `size` 4
def diamond(size: int):
    for offset in range(1 - size, size):
        print(" " * abs(offset) + "*" * (2 * (size - abs(offset)) - 1))

# print a hollow square
# draw only the outline of a box with asterisks
# hollow rectangle pattern
# frame a square of `size` 5 in "*"
def hollow_square(size: int):
    for row in range(size):
        print("*" * size if row in (0, size - 1) else "*" + " " * (size - 2) + "*")

# print Floyd's triangle
# consecutive numbers in rows of increasing length
# floyd number pattern
# show 1, then 2 3, then 4 5 6 for 4 `rows`
def floyd_triangle(rows: int):
    numbers = itertools.count(1)
    for length in range(1, rows + 1):
        print(*itertools.islice(numbers, length))

# print a triangle of numbers
# every line counts from one up to its row number
# number pattern 1 12 123
# draw 5 `rows` of counting digits
def number_triangle(rows: int):
    for last in range(1, rows + 1):
        print(*range(1, last + 1))

# print a triangle of letters
# every line runs from A one letter further
# alphabet pattern A AB ABC
# draw 5 `rows` of capital letters
def letter_triangle(rows: int):
    for length in range(1, rows + 1):
        print(*string.ascii_uppercase[:length])

# print a chessboard pattern
# alternate two symbols across and down
# ascii checkerboard
# draw a grid of "#" and "." with `size` 8
def print_checkerboard(size: int):
    for row in range(size):
        print("".join("#."[(row + column) % 2] for column in range(size)))

# print the times table of one number
# show n x 1 through n x 10 line by line
# table of a number
# list the multiples of `n` 7 as "7 x 3 = 21"
def single_times_table(number: int):
    for factor in range(1, 11):
        print(f"{number} x {factor} = {number * factor}")

# print an ASCII table
# list the printable characters with their codes
# ascii chart
# show each `code` from 32 to 126 with its symbol
def ascii_table():
    for code in range(32, 127):
        print(code, hex(code), chr(code))

# print a receipt
# list items and prices in columns with a total
# itemized bill format
# show `cart` with amounts to 2 decimals
def receipt(prices: dict[str, float]):
    for item, price in prices.items():
        print(f"{item:<20}{price:>10.2f}")
    print("-" * 30)
    print(f"{'Total':<20}{sum(prices.values()):>10.2f}")

# convert Celsius to Fahrenheit
# what is this temperature in American degrees
# c to f
# turn `celsius` 37 into 98.6
def celsius_to_fahrenheit(celsius: float):
    fahrenheit = round(celsius * 9 / 5 + 32, 1)

# convert Fahrenheit to Celsius
# what is this temperature in centigrade
# f to c
# turn `fahrenheit` 212 into 100.0
def fahrenheit_to_celsius(fahrenheit: float):
    celsius = round((fahrenheit - 32) * 5 / 9, 1)

# convert kilometers to miles
# how far is this metric distance in imperial units
# km to mi
# turn `km` 10 into 6.21
def km_to_miles(kilometers: float):
    miles = round(kilometers / 1.609344, 2)

# convert centimeters to feet and inches
# give a person's height the American way
# cm to ft in
# turn `height` 180 into 5 feet 11 inches
def cm_to_feet(centimeters: float):
    feet, inches = divmod(round(centimeters / 2.54), 12)

# convert between units with a table of factors
# one converter for lengths, weights or currencies given their rates
# unit converter dict
# change `amount` from "ft" to "m" using `factors`
def convert_units(amount: float, source: str, target: str, factors: dict[str, float]):
    converted = amount * factors[source.lower()] / factors[target.lower()]

# convert days to years, weeks and days
# break a day count into larger units
# days to years weeks
# split `total` 800 into 2 years, 10 weeks and 0 days
def days_breakdown(total: int):
    years, rest = divmod(total, 365)
    weeks, days = divmod(rest, 7)

# calculate BMI
# body mass index and its category from weight and height
# bmi calculator
# rate `weight` 70 kg at `height` 1.75 m
def body_mass_index(kilograms: float, meters: float):
    bmi = kilograms / meters ** 2
    category = ["underweight", "normal", "overweight", "obese"][bisect.bisect_right([18.5, 25, 30], bmi)]

# convert a score to a letter grade
# 90 and up is an A, 80 a B and so on
# grade calculator
# turn `score` 85 into "B"
def letter_grade(score: float):
    grade = "FDCBA"[bisect.bisect_right([60, 70, 80, 90], score)]

# calculate a GPA
# grade point average weighted by credit hours
# gpa calculator
# average `grades` ["A", "B"] over `credits` [3, 4]
def gpa(grades: list[str], credits: list[int]):
    average = statistics.fmean(["FDCBA".index(grade) for grade in grades], weights=credits)

# average scores after dropping the lowest
# ignore the worst test when computing the mark
# drop lowest grade mean
# get the mean of `scores` without the minimum
def drop_lowest(scores: list[float]):
    average = statistics.fmean(sorted(scores)[1:])

# list the values above the average
# which students scored better than the class mean
# greater than mean list
# keep the entries of `marks` that exceed their mean
def above_average(numbers: list[float]):
    mean = statistics.fmean(numbers)
    above = [number for number in numbers if number > mean]

# count the even and odd numbers in a list
# how many of each parity are there
# even odd count
# tally `numbers` into evens and odds
def count_parity(numbers: list[int]):
    odds = sum(number % 2 for number in numbers)
    evens = len(numbers) - odds

# sum the even numbers up to n
# add 2, 4, 6 and so on to a limit
# sum of evens range
# total the even values from 2 through `limit` 100
def sum_evens(limit: int):
    total = sum(range(2, limit + 1, 2))

# list the squares of the first n numbers
# make 1, 4, 9, 16 with a comprehension
# squares list
# square each number from 1 to `n`
def first_squares(count: int):
    squares = [number ** 2 for number in range(1, count + 1)]

# find the largest number without max
# scan a list with a loop and remember the biggest
# manual maximum
# get the top value of `numbers` by comparing one by one
def manual_max(numbers: list[float]):
    largest = numbers[0]
    for i in range(1, len(numbers)):
        if numbers[i] > largest:
            largest = numbers[i]

# reverse a list without reverse or slicing
# swap the ends and work towards the middle
# manual list reversal
# flip `items` in place with two indices
def manual_reverse(items: list):
    for i in range(len(items) // 2):
        items[i], items[-1 - i] = items[-1 - i], items[i]

# convert to binary by repeated division
# get the bits of a number without calling bin
# decimal to binary manually
# turn `n` 13 into "1101" using remainders
def manual_binary(number: int):
    bits = "" if number else "0"
    while number > 0:
        number, bit = divmod(number, 2)
        bits = str(bit) + bits

# count the letters, digits and spaces in a string
# how many characters of each kind does a sentence have
# character type counts
# tally `text` into letters, digits and spaces
def character_kinds(text: str):
    letters = sum(map(str.isalpha, text))
    digits = sum(map(str.isdigit, text))
    spaces = sum(map(str.isspace, text))

# count the consonants in a string
# how many letters are not vowels
# consonant count
# count the letters of `word` outside "aeiou"
def count_consonants(text: str):
    consonants = sum(char.isalpha() and char not in "aeiou" for char in text.lower())

# alternate upper and lower case
# write a sentence in mocking sPoNgEbOb style
# alternating caps
# turn `text` "hello" into "hElLo"
def alternating_case(text: str):
    mocked = "".join(char.upper() if i % 2 else char.lower() for i, char in enumerate(text))

# get the average word length
# how long are the words of a text typically
# mean letters per word
# average the word sizes in `essay`
def average_word_length(text: str):
    average = statistics.fmean(map(len, re.findall(r"\w+", text)))

# estimate the reading time of a text
# how many minutes does this article take
# min read estimate
# time `article` at 200 words per minute
def reading_time(text: str, words_per_minute: int):
    minutes = math.ceil(len(text.split()) / words_per_minute)

# count lines, words and characters like wc
# basic statistics of a text document
# wc clone
# measure `path` in lines, words and characters
def word_count(path: Path):
    text = path.read_text(encoding="utf-8")
    lines, words, characters = len(text.splitlines()), len(text.split()), len(text)

# find the anagrams of a word in a list
# which candidates use exactly the same letters
# unscramble word
# search `dictionary` for rearrangements of "listen"
def find_anagrams(word: str, candidates: list[str]):
    anagrams = [candidate for candidate in candidates if sorted(candidate.lower()) == sorted(word.lower())]

# find misspelled words
# which words of a text are not in my word list
# simple spell checker
# flag what in `essay` is missing from `known`
def misspelled(text: str, known: set[str]):
    unknown = [word for word in re.findall(r"[a-z']+", text.lower()) if word not in known]

# calculate a tip and split the bill
# how much does each diner owe with gratuity
# tip calculator
# share `bill` plus 15 percent among 4 people
def split_bill(bill: float, tip_percent: float, people: int):
    share = round(bill * (1 + tip_percent / 100) / people, 2)

# calculate simple interest
# what a principal earns at a flat yearly rate
# simple interest formula
# get the interest on `principal` at 5 percent for 3 years
def simple_interest(principal: float, rate: float, years: float):
    interest = round(principal * rate * years / 100, 2)

# apply a percentage discount
# what is the sale price after money off
# discount calculator
# take 20 percent off `price`
def discount(price: Decimal, percent: int):
    sale_price = (price * (100 - percent) / 100).quantize(Decimal("0.01"))

# calculate pay with overtime
# hours beyond forty earn time and a half
# gross pay program
# compute wages for `hours` 45 at `rate` 10.5
def overtime_pay(hours: float, rate: float):
    pay = min(hours, 40) * rate + max(hours - 40, 0) * rate * 1.5

# calculate tax with progressive brackets
# each slice of income is charged at its own rate
# tiered rate calculation
# tax `income` using thresholds [0, 10000, 40000] and `rates`
def progressive_tax(income: float, thresholds: list[float], rates: list[float]):
    bands = itertools.pairwise([*thresholds, math.inf])
    tax = sum(max(min(income, high) - low, 0) * rate for (low, high), rate in zip(bands, rates))

# break an amount into coins and notes
# give change using the largest denominations first
# cash register change
# split `cents` 287 into [100, 25, 10, 5, 1]
def make_change(amount: int, denominations: list[int]):
    change = {}
    for value in sorted(denominations, reverse=True):
        change[value], amount = divmod(amount, value)

# print a loan amortization schedule
# show interest, principal and balance for each month
# mortgage table
# pay off `balance` at 0.005 monthly with `payment` over 360 months
def amortization(balance: float, monthly_rate: float, payment: float, months: int):
    for month in range(1, months + 1):
        interest = balance * monthly_rate
        balance -= payment - interest
        print(f"{month:>4} {interest:>10.2f} {payment - interest:>10.2f} {balance:>12.2f}")

# compute the future value of regular savings
# what will my monthly deposits grow to
# savings plan calculator
# accumulate `deposit` 200 at 0.004 per month for 120 months
def savings(deposit: float, monthly_rate: float, months: int):
    balance = sum(deposit * (1 + monthly_rate) ** month for month in range(months))

# compute the years to reach a savings goal
# how long until my investment doubles at this rate
# doubling time
# count the years for `balance` to hit 20000 at 0.07
def years_to_goal(balance: float, goal: float, rate: float):
    years = math.ceil(math.log(goal / balance, 1 + rate))

# compute the net present value
# discount future cash flows back to today
# npv formula
# value `cash_flows` at a rate of 0.08
def net_present_value(cash_flows: list[float], rate: float):
    value = sum(flow / (1 + rate) ** period for period, flow in enumerate(cash_flows))

# work out who owes what after shared expenses
# settle up a trip where everyone paid different amounts
# split expenses balances
# get each person's credit or debt from `paid`
def settle_up(paid: dict[str, float]):
    share = statistics.fmean(paid.values())
    balances = {name: round(amount - share, 2) for name, amount in paid.items()}

# compute the area of a triangle from its sides
# I know three lengths but not the height
# heron's formula
# get 6.0 for `a` 3, `b` 4 and `c` 5
def heron(a: float, b: float, c: float):
    half = (a + b + c) / 2
    area = math.sqrt(half * (half - a) * (half - b) * (half - c))

# classify a triangle by its sides
# is it equilateral, isosceles, scalene or impossible
# triangle type
# name the triangle with `sides` [3, 3, 5]
def triangle_kind(sides: list[float]):
    kind = "invalid" if 2 * max(sides) >= sum(sides) else ["equilateral", "isosceles", "scalene"][len(set(sides)) - 1]

# compute the volume and surface of a sphere
# how much does a ball of this radius hold
# sphere volume formula
# measure a sphere with `radius` 6
def sphere(radius: float):
    volume = 4 / 3 * math.pi * radius ** 3
    surface = 4 * math.pi * radius ** 2

# compute the volume and surface of a cylinder
# how much fits in a round tank
# cylinder volume formula
# measure a cylinder with `radius` 2 and `height` 5
def cylinder(radius: float, height: float):
    volume = math.pi * radius ** 2 * height
    surface = 2 * math.pi * radius * (radius + height)

# compute the range of a projectile
# how far does a ball fly at a given speed and angle
# projectile motion
# get the distance for `speed` 20 at 45 degrees
def projectile_range(speed: float, degrees: float):
    distance = speed ** 2 * math.sin(math.radians(2 * degrees)) / 9.81

# get the zodiac sign of a birthday
# which star sign belongs to this date
# horoscope sign from date
# name the sign for `birthday`
def zodiac(birthday: date):
    signs = "Capricorn Aquarius Pisces Aries Taurus Gemini Cancer Leo Virgo Libra Scorpio Sagittarius".split()
    starts = [120, 219, 321, 420, 521, 621, 723, 823, 923, 1023, 1122, 1222]
    sign = signs[bisect.bisect_right(starts, birthday.month * 100 + birthday.day) % 12]

# find every Friday the 13th in a year
# which months have the unlucky day
# friday 13 dates
# list the Fridays falling on day 13 in `year` 2026
def friday_thirteenths(year: int):
    fridays = [date(year, month, 13) for month in range(1, 13) if date(year, month, 13).weekday() == 4]

# compute the date of Easter
# when is Easter Sunday in a Gregorian year
# computus
# find Easter for `year` 2025
def easter(year: int):
    century = year // 100
    moon = (century - century // 4 - (8 * century + 13) // 25 + 19 * (year % 19) + 15) % 30
    moon -= moon == 29 or (moon == 28 and year % 19 > 10)
    full_moon = date(year, 3, 21) + timedelta(days=moon)
    sunday = full_moon + timedelta(days=7 - full_moon.isoweekday() % 7)

# find whose birthday is today
# remind me which contacts to congratulate
# birthday reminder
# list the names in `birthdays` matching today's month and day
def birthdays_today(birthdays: dict[str, date]):
    today = date.today()
    names = [name for name, born in birthdays.items() if (born.month, born.day) == (today.month, today.day)]

# add a timestamped entry to a journal file
# jot a dated note at the end of my diary
# diary append with date
# write `note` to "journal.txt" after the current time
def journal_entry(path: str, note: str):
    with open(path, "a", encoding="utf-8") as file:
        file.write(f"{datetime.now():%Y-%m-%d %H:%M} {note}\n")

# write a letter for each name from a template
# produce personalized invitations as separate files
# mail merge text files
# replace "[name]" in `template` for all `guests` and save to `folder`
def mail_merge(template: str, names: list[str], folder: Path):
    for number, name in enumerate(names, 1):
        (folder / f"letter_{number}.txt").write_text(template.replace("[name]", name), encoding="utf-8")

# read a FASTA file
# load DNA sequences keyed by their header lines
# parse fasta without biopython
# map each ">" id in `path` to its sequence
def read_fasta(path: Path):
    sequences = {}
    for entry in ("\n" + path.read_text(encoding="utf-8")).split("\n>")[1:]:
        header, *lines = entry.splitlines()
        sequences[header] = "".join(lines)

# write a decorator that prints each call
# show the arguments and result every time a function runs
# debug trace decorator
# wrap `func` so that its calls and return values are printed
def trace_calls(func: Callable):
    @functools.wraps(func)
    def traced(*args, **kwargs):
        result = func(*args, **kwargs)
        print(f"{func.__name__}{args} {kwargs} -> {result!r}")
        return result

# count how many times a function is called
# keep a tally of invocations with a wrapper
# call counter decorator
# wrap `func` and add 1 to `calls` on each use
def count_calls(func: Callable):
    calls = Counter()
    @functools.wraps(func)
    def counted(*args, **kwargs):
        calls[func.__name__] += 1
        return func(*args, **kwargs)

# limit how often a function is called
# make calls wait so they are a minimum time apart
# throttle decorator
# wrap `func` to run at most once every 2 seconds
def throttle(func: Callable, interval: float):
    last_call = [-math.inf]
    @functools.wraps(func)
    def throttled(*args, **kwargs):
        time.sleep(max(last_call[0] + interval - time.monotonic(), 0))
        last_call[0] = time.monotonic()
        return func(*args, **kwargs)

# cache a function's results for a limited time
# remembered values should expire after some seconds
# ttl cache decorator
# wrap `fetch` so that answers are reused for 60 seconds
def expiring_cache(func: Callable, seconds: float):
    cache = {}
    @functools.wraps(func)
    def cached(*args):
        if args not in cache or time.monotonic() > cache[args][0]:
            cache[args] = (time.monotonic() + seconds, func(*args))
        return cache[args][1]

# undo the last action
# step back through a history stack and allow redo
# undo redo stacks
# move the latest entry of `history` onto `redo`
def undo(history: list, redo: list):
    if history:
        redo.append(history.pop())

# show a to-do list with checkboxes
# print my tasks and tick the finished ones
# todo list display
# print `tasks` as "[x] buy milk" or "[ ] call Bob"
def show_todos(tasks: dict[str, bool]):
    for number, (task, done) in enumerate(tasks.items(), 1):
        print(f"{number}. [{'x' if done else ' '}] {task}")

# take items out of an inventory
# reduce the stock and refuse when there is not enough
# inventory remove quantity
# use 3 of "arrow" from `stock`
def take_stock(stock: dict[str, int], item: str, quantity: int):
    if stock.get(item, 0) < quantity:
        raise ValueError(f"not enough {item}")
    stock[item] -= quantity

# scale a recipe
# adjust the ingredient amounts for more or fewer servings
# recipe multiplier
# resize `ingredients` from 4 servings to 6
def scale_recipe(ingredients: dict[str, float], servings: int, wanted: int):
    scaled = {name: round(amount * wanted / servings, 2) for name, amount in ingredients.items()}

# find the winner of a vote by majority
# does any candidate have more than half of the ballots
# majority element
# get the name with over 50% of `votes`, or None
def majority(votes: list[str]):
    leader, count = Counter(votes).most_common(1)[0]
    winner = leader if count * 2 > len(votes) else None

# reply to a message by keyword
# a rule-based bot that picks a canned answer
# simple chatbot
# answer `message` from `replies`, else "I don't understand."
def keyword_reply(message: str, replies: dict[str, str]):
    reply = next((answer for keyword, answer in replies.items() if keyword in message.lower()), "I don't understand.")

# run a pomodoro timer
# alternate focus periods and short breaks
# pomodoro script
# do 4 `rounds` of 25 minutes of work and 5 of rest
def pomodoro(rounds: int, work_minutes: int, break_minutes: int):
    for _ in range(rounds):
        print("Work!\a")
        time.sleep(work_minutes * 60)
        print("Take a break!\a")
        time.sleep(break_minutes * 60)

# record lap times
# a stopwatch that notes a split whenever Enter is pressed
# lap timer console
# collect `laps` until "q" is typed
def lap_timer():
    laps = []
    start = time.perf_counter()
    while input("Enter for a lap, q to stop: ") != "q":
        laps.append(time.perf_counter() - start - sum(laps))

# print 99 bottles of beer
# count down the verses of the drinking song
# bottles song loop
# sing from `start` 99 down to 1
def bottles(start: int):
    for count in range(start, 0, -1):
        print(f"{count} bottle{'s' * (count != 1)} of beer on the wall. Take one down, pass it around.")

# show a rating as stars
# draw filled and empty stars for a review score
# star rating string
# turn `rating` 3.2 out of 5 into "★★★☆☆"
def star_rating(rating: float, maximum: int):
    stars = ("★" * round(rating)).ljust(maximum, "☆")

# draw a sparkline in the terminal
# a tiny one-line chart made of block characters
# unicode sparkline
# render `values` with "▁▂▃▄▅▆▇█"
def sparkline(values: list[float]):
    low = min(values)
    span = max(values) - low or 1
    print("".join("▁▂▃▄▅▆▇█"[round((value - low) / span * 7)] for value in values))

# convert text to leetspeak
# swap letters for look-alike digits
# 1337 translator
# turn `text` "leet" into "l337"
def leetspeak(text: str):
    leet = text.lower().translate(str.maketrans("aeiost", "431057"))

# list all the shifts of a Caesar puzzle
# I don't know the key, so show the 26 possible readings
# caesar all rotations
# print `message` shifted by 0 to 25
def caesar_shifts(text: str):
    letters = string.ascii_lowercase
    for shift in range(26):
        print(shift, text.lower().translate(str.maketrans(letters, letters[shift:] + letters[:shift])))

# estimate the syllables in a word
# count vowel groups for a haiku or readability check
# syllable counter
# get about 3 for `word` "banana"
def syllables(word: str):
    count = max(len(re.findall(r"[aeiouy]+", word.lower().removesuffix("e"))), 1)

# make a username from a full name
# first initial plus surname in lower case
# generate login name
# turn `full_name` "Ada Lovelace" into "alovelace"
def make_username(full_name: str):
    names = full_name.lower().split()
    username = names[0][0] + names[-1]

# choose a or an for a word
# pick the article by whether the noun starts with a vowel letter
# indefinite article
# turn `noun` "apple" into "an apple"
def with_article(noun: str):
    phrase = f"an {noun}" if noun.lower().startswith(tuple("aeiou")) else f"a {noun}"

# follow a string of moves on a grid
# where does the robot end up after U, D, L and R steps
# robot final position
# walk `moves` "UURDL" from (0, 0)
def follow_moves(moves: str):
    x = moves.count("R") - moves.count("L")
    y = moves.count("U") - moves.count("D")

# move a point toward a target
# make an enemy chase the player at a fixed speed
# step towards position
# advance `x`, `y` by 5 in the direction of the goal
def move_toward(x: float, y: float, target_x: float, target_y: float, speed: float):
    angle = math.atan2(target_y - y, target_x - x)
    step = min(speed, math.hypot(target_x - x, target_y - y))
    x, y = x + step * math.cos(angle), y + step * math.sin(angle)

# check if two circles collide
# are the balls in my game touching
# circle collision
# test centers `a` and `b` with radii 10 and 15
def circles_collide(first: tuple[float, float], second: tuple[float, float], first_radius: float, second_radius: float):
    touching = math.dist(first, second) <= first_radius + second_radius

# print the Mandelbrot set as text
# draw the famous fractal with characters in the console
# ascii mandelbrot
# render the fractal with 30 `iterations` per point
def ascii_mandelbrot(iterations: int):
    for row in range(-12, 13):
        line = ""
        for column in range(-60, 20):
            z = 0j
            for _ in range(iterations):
                if abs(z) <= 2:
                    z = z * z + complex(column / 30, row / 10)
            line += "*" if abs(z) <= 2 else " "
        print(line)

# simulate round-robin scheduling
# give each job a time slice in turn until all finish
# cpu scheduling queue exercise
# run `jobs` with a quantum of 2 and note when each ends
def time_slices(jobs: dict[str, int], quantum: int):
    queue = deque(jobs.items())
    finished = {}
    clock = 0
    while queue:
        name, remaining = queue.popleft()
        clock += min(remaining, quantum)
        if remaining > quantum:
            queue.append((name, remaining - quantum))
        else:
            finished[name] = clock

# classify a point by its nearest neighbours without sklearn
# vote among the k closest labelled examples in plain Python
# knn from scratch
# label `query` using 3 neighbours from `points` and `labels`
def knn(points: list[list[float]], labels: list[str], query: list[float], k: int):
    nearest = sorted(range(len(points)), key=lambda i: math.dist(points[i], query))[:k]
    label = statistics.mode(labels[i] for i in nearest)

# update an Elo rating
# adjust a player's strength after a win or a loss
# elo formula
# rate `mine` 1500 against `theirs` 1600 with a result of 1
def elo(rating: float, opponent: float, result: float):
    expected = 1 / (1 + 10 ** ((opponent - rating) / 400))
    updated = round(rating + 32 * (result - expected))
