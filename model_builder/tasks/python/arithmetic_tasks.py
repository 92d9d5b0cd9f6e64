import cmath
import decimal
import math
import sys
from decimal import Decimal
from fractions import Fraction

# round to the nearest integer
# convert a float to the closest whole number
# 2.7 should become 3, not 2
def round_whole(value: float):
    nearest = round(value)

# convert a float to an int by truncating
# drop the decimal part, rounding toward zero
# -2.7 should become -2
def truncate(value: float):
    whole = math.trunc(value)

# round half up to an integer
# make .5 always go upward
# why does round(2.5) give 2
def round_half_up(value: float):
    nearest = math.floor(value + 0.5)

# round to the nearest multiple
# snap a number to a step such as 5 or 0.25
# 17 should go to 15 and 18 to 20
def round_to_step(value: float, step: float):
    snapped = round(value / step) * step

# round up to the next multiple
# raise a number to a whole count of blocks
# 101 should become 200 when I work in hundreds
def ceil_to_step(value: float, step: int):
    raised = math.ceil(value / step) * step

# truncate a float to n decimals
# cut off extra digits without rounding
# 3.149 should be 3.14
def truncate_decimals(value: float, digits: int):
    cut = float(Decimal(str(value)).quantize(Decimal(1).scaleb(-digits), rounding=decimal.ROUND_DOWN))

# round to significant figures
# keep n meaningful digits of a number
# 123456 to two figures is 120000
def round_significant(value: float, figures: int):
    rounded = round(value, figures - 1 - math.floor(math.log10(abs(value)))) if value else 0.0

# get the absolute value
# make a negative number positive
# I want the size of -7 without its sign
def absolute(value: float):
    magnitude = abs(value)

# get the sign of a number
# return -1, 0 or 1 using copysign
# why is there no math.sign
def sign_of(value: float):
    sign = int(math.copysign(1, value)) if value else 0

# raise a number to a power
# compute an exponent with math.pow
# what is 2 to the 10th
def power(base: float, exponent: float):
    result = math.pow(base, exponent)

# take a cube root
# get the third root, negative numbers included
# (-8) ** (1/3) gives me a complex number
def cube_root(value: float):
    root = math.cbrt(value)

# take the nth root
# raise a number to the reciprocal of n
# what is the fifth root of 32
def nth_root(value: float, n: int):
    root = math.pow(value, 1 / n)

# compute e to the power of x
# evaluate the exponential function
# how do I undo a natural log
def exponential(x: float):
    result = math.exp(x)

# take the base-2 logarithm
# compute log2 of a number
# how many times can I halve 1024
def log_two(value: float):
    result = math.log2(value)

# take a logarithm in any base
# compute log with a custom base
# 3 to what power gives 81
def log_base(value: float, base: float):
    result = math.log(value, base)

# compute log(1 + x) accurately
# use log1p for tiny values or counts with zeros
# math domain error when I log-transform a 0
def log_one_plus(x: float):
    result = math.log1p(x)

# compute the sigmoid
# evaluate the logistic function without overflow
# squash a score into the range 0 to 1
def sigmoid(x: float):
    probability = 0.5 * (1 + math.tanh(x / 2))

# compute softmax of a list
# turn scores into probabilities in plain Python
# normalize logits without numpy
def softmax(scores: list[float]):
    highest = max(scores)
    weights = [math.exp(score - highest) for score in scores]
    total = sum(weights)
    probabilities = [weight / total for weight in weights]

# convert degrees to radians
# express an angle in radians for trig functions
# 180 should become pi
def to_radians(degrees: float):
    radians = math.radians(degrees)

# convert radians to degrees
# express an angle on the 360 scale
# pi / 2 should read as 90
def to_degrees(radians: float):
    degrees = math.degrees(radians)

# compute the sine of an angle in degrees
# convert to radians and take sin
# math.sin(90) is not giving me 1
def sine_degrees(angle: float):
    sine = math.sin(math.radians(angle))

# compute the inverse cosine in degrees
# get an angle from its cosine with acos
# which angle has a cosine of 0.5
def arccos_degrees(cosine: float):
    angle = math.degrees(math.acos(cosine))

# wrap an angle to between -180 and 180
# normalize degrees with math.remainder
# a turn of 350 is really -10
def wrap_angle(angle: float):
    wrapped = math.remainder(angle, 360)

# get a remainder with the sign of the dividend
# do C-style modulo with fmod
# -7 % 3 is 2 in Python but I expected -1
def c_modulo(a: float, b: float):
    remainder = math.fmod(a, b)

# compute the area of a circle
# multiply pi by the radius squared
# how big is a pizza with a 15 cm radius
def circle_area(radius: float):
    area = math.pi * radius ** 2

# rotate a point around the origin
# turn 2D coordinates by an angle in radians
# where does (x, y) end up after spinning
def rotate_point(x: float, y: float, angle: float):
    rotated = (x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle))

# compute the haversine distance
# get the kilometres between two latitude and longitude points
# how far apart are two GPS positions
def haversine(lat1: float, lon1: float, lat2: float, lon2: float):
    phi1, phi2 = math.radians(lat1), math.radians(lat2)
    a = math.sin((phi2 - phi1) / 2) ** 2 + math.cos(phi1) * math.cos(phi2) * math.sin(math.radians(lon2 - lon1) / 2) ** 2
    kilometres = 2 * 6371.0 * math.asin(min(1.0, math.sqrt(a)))

# compute cosine similarity of two lists
# measure the angle between vectors without numpy
# how alike are these two embeddings in plain Python
def cosine_similarity(a: list[float], b: list[float]):
    similarity = sum(x * y for x, y in zip(a, b)) / (math.hypot(*a) * math.hypot(*b))

# find the nearest point in a list
# pick the coordinate with the smallest math.dist
# which station is closest to me
def nearest_point(points: list[tuple[float, float]], origin: tuple[float, float]):
    nearest = min(points, key=lambda point: math.dist(point, origin))

# solve a quadratic equation
# find both roots of ax^2 + bx + c, even complex ones
# math domain error when my discriminant is negative
def quadratic(a: float, b: float, c: float):
    root = cmath.sqrt(b * b - 4 * a * c)
    solutions = ((-b + root) / (2 * a), (-b - root) / (2 * a))

# check if a number is prime
# test primality by trial division up to the square root
# does 97 have any divisors
def is_prime(n: int):
    prime = n > 1 and all(n % divisor for divisor in range(2, math.isqrt(n) + 1))

# list the primes up to n
# run the sieve of Eratosthenes
# I need all prime numbers below a million
def sieve(n: int):
    flags = [True] * (n + 1)
    for i in range(2, math.isqrt(n) + 1):
        if flags[i]:
            flags[i * i::i] = [False] * len(range(i * i, n + 1, i))
    primes = [i for i in range(2, n + 1) if flags[i]]

# find the prime factors of a number
# factorize an integer
# 60 is 2 x 2 x 3 x 5
def prime_factors(n: int):
    factors = []
    remaining, divisor = n, 2
    while divisor * divisor <= remaining:
        if remaining % divisor:
            divisor += 1
        else:
            factors.append(divisor)
            remaining //= divisor
    if remaining > 1:
        factors.append(remaining)

# find all divisors of a number
# list the factors of an integer
# what goes evenly into 36
def divisors(n: int):
    factors = sorted({factor for i in range(1, math.isqrt(n) + 1) if n % i == 0 for factor in (i, n // i)})

# generate the first n Fibonacci numbers
# build the sequence where each term is the sum of the previous two
# I need 0, 1, 1, 2, 3, 5 and so on
def fibonacci(n: int):
    sequence = []
    a, b = 0, 1
    for _ in range(n):
        sequence.append(a)
        a, b = b, a + b

# check if a number is a power of two
# test that exactly one bit is set
# is 4096 a valid buffer size of the form 2^k
def is_power_of_two(n: int):
    power_of_two = n > 0 and n.bit_count() == 1

# round up to the next power of two
# get the smallest 2^k that is at least n
# 1000 should become 1024
def next_power_of_two(n: int):
    size = 1 << max(n - 1, 0).bit_length()

# compute a modular inverse
# find x so that a times x is 1 modulo m
# how do I divide in modular arithmetic
def modular_inverse(a: int, modulus: int):
    inverse = pow(a, -1, modulus)

# count permutations
# compute nPr with math.perm
# in how many orders can I pick 3 out of 10
def count_permutations(n: int, k: int):
    ways = math.perm(n, k)

# compute a binomial probability
# get the chance of exactly k successes in n trials
# how likely are 7 heads in 10 tosses
def binomial_probability(n: int, k: int, p: float):
    probability = math.comb(n, k) * p ** k * (1 - p) ** (n - k)

# simplify a ratio
# reduce width and height by their gcd
# 1920 by 1080 should be 16:9
def aspect_ratio(width: int, height: int):
    divisor = math.gcd(width, height)
    ratio = (width // divisor, height // divisor)

# compute compound interest
# get the future value of a sum after some periods
# what will 1000 be worth after 10 years at 5%
def compound(principal: float, rate: float, periods: int):
    future_value = principal * math.pow(1 + rate, periods)

# check if a float is NaN
# test for not-a-number with math.isnan
# x == float("nan") is always False
def is_nan(value: float):
    missing = math.isnan(value)

# check if a float is infinite
# test for positive or negative infinity
# did my calculation overflow to inf
def is_infinite(value: float):
    infinite = math.isinf(value)

# get infinity
# start with a value larger than any number
# what should my best distance be before the search begins
def infinity():
    best = math.inf

# get the largest float and the machine epsilon
# read the limits of floating point from sys.float_info
# how big and how precise can a double be
def float_limits():
    largest, epsilon = sys.float_info.max, sys.float_info.epsilon

# check if a float is nearly zero
# compare with 0 using an absolute tolerance
# isclose(1e-12, 0) says False
def near_zero(value: float):
    negligible = math.isclose(value, 0.0, abs_tol=1e-9)

# get the next representable float
# step up by the smallest amount with nextafter
# I need a number only just greater than 1.0
def next_float(value: float):
    following = math.nextafter(value, math.inf)

# get the order of magnitude
# find the power of ten of a number
# 4500 should give the exponent 3
def magnitude(value: float):
    exponent = math.floor(math.log10(abs(value)))

# create a complex number
# combine a real and an imaginary part
# how do I build 3 + 4i from two variables
def make_complex(real: float, imaginary: float):
    z = complex(real, imaginary)

# get the conjugate of a complex number
# flip the sign of the imaginary part
# 3+4j should become 3-4j
def conjugate(z: complex):
    mirrored = z.conjugate()

# take the square root of a negative number
# get an imaginary root with cmath
# math.sqrt(-1) raises ValueError
def complex_root(value: complex):
    root = cmath.sqrt(value)

# build a complex number from magnitude and phase
# convert a phasor to rectangular form with cmath.rect
# I know the amplitude and angle and need a + bj
def from_polar(magnitude: float, phase: float):
    z = cmath.rect(magnitude, phase)

# convert a float to a Decimal
# go through str to avoid binary noise
# Decimal(0.1) shows 0.1000000000000000055
def float_to_decimal(value: float):
    exact = Decimal(str(value))

# parse a string as a Decimal safely
# convert text to an exact number or None
# decimal.InvalidOperation on what the user typed
def parse_decimal(text: str):
    try:
        amount = Decimal(text)
    except decimal.InvalidOperation:
        amount = None

# round a Decimal with banker's rounding
# quantize to two places, half to even
# ties should not always go up in my ledger
def bankers_round(amount: Decimal):
    rounded = amount.quantize(Decimal("0.01"), rounding=decimal.ROUND_HALF_EVEN)

# format a Decimal without an exponent
# write an exact number in plain positional notation
# my amount prints as 1E+3 or 0E-8
def plain_decimal(amount: Decimal):
    text = format(amount, "f")

# set the Decimal precision
# change the number of significant digits for the current context
# I need more than 28 digits in my calculations
def set_precision(digits: int):
    decimal.getcontext().prec = digits

# count the decimal places of a number
# read the exponent of a Decimal
# how many digits follow the point in "12.345"
def decimal_places(amount: Decimal):
    places = max(0, -int(amount.as_tuple().exponent))

# convert an amount to cents
# turn a Decimal price into integer minor units
# the payment API wants 1999 for 19.99
def to_cents(amount: Decimal):
    cents = int((amount * 100).to_integral_value(rounding=decimal.ROUND_HALF_UP))

# convert cents to a Decimal amount
# shift integer minor units by two places
# 1999 should be exactly 19.99
def from_cents(cents: int):
    amount = Decimal(cents).scaleb(-2)

# add tax to a price
# apply a percentage to a Decimal and round to cents
# what is the gross amount with 25% VAT
def add_tax(price: Decimal, percent: Decimal):
    gross = (price * (1 + percent / 100)).quantize(Decimal("0.01"), rounding=decimal.ROUND_HALF_UP)

# split money evenly without losing cents
# share an amount among n people and spread the remainder
# 100.00 between three must still add up
def split_money(amount: Decimal, people: int):
    share, extra = divmod(int(amount * 100), people)
    shares = [Decimal(share + (i < extra)).scaleb(-2) for i in range(people)]

# create a fraction
# reduce a numerator and denominator to lowest terms
# 6 over 8 should be 3/4
def make_fraction(numerator: int, denominator: int):
    fraction = Fraction(numerator, denominator)

# get the numerator and denominator
# take a Fraction or float apart with as_integer_ratio
# I need the top and bottom of 3/4 as ints
def fraction_parts(fraction: Fraction):
    numerator, denominator = fraction.as_integer_ratio()

# parse a mixed number
# convert text with a whole part and a fraction
# "1 1/2" cups should be 3/2
def parse_mixed(text: str):
    quantity = sum(map(Fraction, text.split()), Fraction(0))

# format a fraction as a mixed number
# split an improper fraction into whole and remainder
# 7/2 should read "3 1/2"
def format_mixed(fraction: Fraction):
    whole, rest = divmod(abs(fraction), 1)
    text = ("-" if fraction < 0 else "") + (f"{whole} {rest}" if whole and rest else str(abs(fraction)))

# get the value of pi
# use the constant math.pi
# I need 3.14159 at full precision
def pi_value():
    pi = math.pi

# compute the cosine of an angle
# take cos of a value in radians
# how far along x is a unit step in this direction
def cosine(angle: float):
    result = math.cos(angle)

# compute the tangent of an angle in degrees
# convert to radians and take tan
# what slope does a 30 degree ramp have
def tangent_degrees(angle: float):
    slope = math.tan(math.radians(angle))

# convert a slope to an angle
# take the arctangent in degrees
# how steep is a rise of 1 in 12
def slope_angle(slope: float):
    angle = math.degrees(math.atan(slope))

# compute the percentage change between two numbers
# get the relative increase or decrease, rounded
# going from 80 to 100 is up by how much
def percent_change(old: float, new: float):
    change = round((new - old) / abs(old) * 100, 2)

# compute what percent one number is of another
# turn a part and a total into a rounded percentage
# 45 out of 60 is what score
def percent_of(part: float, total: float):
    percent = round(100 * part / total, 1) if total else 0.0

# round down to a multiple
# floor a number to the step below
# 47 should become 40 when counting in tens
def floor_to_step(value: float, step: int):
    lowered = math.floor(value / step) * step

# round to the nearest thousand
# use negative digits in round
# 12345 should become 12000
def round_thousand(value: int):
    rounded = round(value, -3)

# convert a ratio to decibels
# take 20 times log10 of an amplitude
# how many dB is a doubled signal
def decibels(ratio: float):
    level = 20 * math.log10(ratio)

# compute the gamma function
# extend the factorial to real numbers
# math.factorial refuses 4.5
def gamma(x: float):
    result = math.gamma(x)

# compute the log of a factorial
# use lgamma to avoid huge numbers
# 1000! overflows when converted to float
def log_factorial(n: int):
    result = math.lgamma(n + 1)

# compute the error function
# evaluate erf from the math module
# my diffusion formula has erf(x) in it
def error_function(x: float):
    result = math.erf(x)

# check if two numbers are coprime
# test that the gcd is one
# do 8 and 15 share no factor
def coprime(a: int, b: int):
    relatively_prime = math.gcd(a, b) == 1

# normalize a vector to unit length without numpy
# divide each component by the hypot
# I only want the direction of my list of coordinates
def unit_vector(vector: list[float]):
    length = math.hypot(*vector)
    unit = [component / length for component in vector]

# compute the area of a polygon
# apply the shoelace formula to corner points
# how much ground do these (x, y) vertices enclose
def polygon_area(points: list[tuple[float, float]]):
    area = abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1]))) / 2

# compute a monthly loan payment
# apply the annuity formula to a principal and yearly rate
# what will my mortgage cost each month
def loan_payment(principal: float, annual_rate: float, months: int):
    rate = annual_rate / 12
    payment = principal * rate / (1 - math.pow(1 + rate, -months)) if rate else principal / months

# compare two lists of floats with a tolerance
# check that all corresponding numbers are close
# my results differ from the expected ones only by rounding
def lists_close(first: list[float], second: list[float]):
    close = len(first) == len(second) and all(math.isclose(a, b, abs_tol=1e-12) for a, b in zip(first, second))

# get the phase of a complex number in degrees
# read the argument with cmath.phase
# at what angle does 1+1j point
def phase_degrees(z: complex):
    angle = math.degrees(cmath.phase(z))

# take the square root of a Decimal
# compute a root at the context's precision
# math.sqrt gives me only 16 digits
def decimal_root(value: Decimal):
    root = value.sqrt()

# check if a Decimal is a whole number
# compare an exact value with its integral part
# is 12.00 an integer amount
def decimal_is_whole(amount: Decimal):
    whole = amount == amount.to_integral_value()

# convert a Fraction to a Decimal
# divide the numerator by the denominator in decimal arithmetic
# Decimal() does not accept my Fraction
def fraction_to_decimal(fraction: Fraction):
    value = Decimal(fraction.numerator) / Decimal(fraction.denominator)


# round a number to n decimal places
# keep a given number of digits after the point
# round a float to some precision
# limit the decimals of a value
def round_to_places(number: float, digits: int):
    rounded = round(number, digits)
