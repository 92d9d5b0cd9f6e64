import bz2
import filecmp
import fnmatch
import gzip
import hashlib
import io
import json
import lzma
import os
import shutil
import stat
import tarfile
import tempfile
import zipfile
from collections import defaultdict
from datetime import datetime
from io import BytesIO
from pathlib import Path


# copy only the contents of a file
# duplicate data without permissions using copyfile
# copying to a network share fails while setting the mode bits
def copy_contents(source: str, target: str):
    shutil.copyfile(source, target)


# copy a file creating the destination folder
# duplicate a file into a directory that may not exist
# shutil complains because the target's parents are missing
def copy_with_parents(source: Path, target: Path):
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(source, target)


# copy a file without overwriting
# duplicate only when the destination is absent
# install the default config unless the user already has one
def copy_if_missing(source: str, target: str):
    if not os.path.exists(target):
        shutil.copy2(source, target)


# copy a file only if it is newer
# refresh the destination when the source has changed
# behave like cp -u
def copy_if_newer(source: str, target: str):
    if not os.path.exists(target) or os.path.getmtime(source) > os.path.getmtime(target):
        shutil.copy2(source, target)


# copy files matching a pattern
# duplicate wildcard matches into another folder
# put all the *.jpg from here into my backup directory
def copy_matching(source: Path, pattern: str, target: Path):
    target.mkdir(parents=True, exist_ok=True)
    for path in source.glob(pattern):
        shutil.copy2(path, target)


# copy a list of files to a folder
# duplicate several given paths into one directory
# gather these selected documents in an export dir
def copy_many(paths: list[str], directory: str):
    os.makedirs(directory, exist_ok=True)
    for path in paths:
        shutil.copy2(path, directory)


# make a backup copy of a file
# save a .bak duplicate beside the original
# keep the old version around before I edit it
def backup_file(path: str):
    backup_path = shutil.copy2(path, f"{path}.bak")


# copy permissions from one file to another
# transfer the mode bits with copymode
# the rewritten script lost the executable flag the original had
def copy_permissions(source: str, target: str):
    shutil.copymode(source, target)


# copy timestamps from one file to another
# transfer metadata with copystat
# my converted photo should keep the original's modified date
def copy_timestamps(source: str, target: str):
    shutil.copystat(source, target)


# copy a directory keeping symlinks
# duplicate a tree without following links
# copytree turned my shortcuts into full copies
def copy_tree_links(source: str, target: str):
    shutil.copytree(source, target, symlinks=True)


# copy a folder structure without files
# recreate only the directory skeleton
# same subfolders in a new place, but all empty
def copy_structure(source: str, target: str):
    for folder, _, _ in os.walk(source):
        os.makedirs(os.path.join(target, os.path.relpath(folder, source)), exist_ok=True)


# copy a file or a directory
# duplicate a path whichever kind it is
# cp -r when I don't know if the source is a folder
def copy_anything(source: str, target: str):
    if os.path.isdir(source):
        shutil.copytree(source, target)
    else:
        shutil.copy2(source, target)


# copy a file with progress
# report the percentage while duplicating a large file
# show how far along a multi-gigabyte copy is
def copy_with_progress(source: str, target: str):
    total = os.path.getsize(source)
    with open(source, "rb") as reader, open(target, "wb") as writer:
        while chunk := reader.read(1024 * 1024):
            writer.write(chunk)
            print(f"\r{writer.tell() / total:.0%}", end="", flush=True)


# move all files from one folder to another
# transfer a directory's contents elsewhere
# empty the inbox dir into the processed dir
def move_contents(source: Path, target: Path):
    target.mkdir(parents=True, exist_ok=True)
    for path in list(source.iterdir()):
        shutil.move(path, target)


# move files matching a wildcard
# relocate glob matches into a directory
# mv *.csv archive/ in python
def move_matching(source: Path, pattern: str, target: Path):
    target.mkdir(parents=True, exist_ok=True)
    for path in list(source.glob(pattern)):
        shutil.move(path, target)


# empty a directory
# delete everything inside a folder but keep the folder
# wipe the files and subfolders in my cache dir
def empty_directory(directory: Path):
    for path in directory.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


# delete a directory if it exists
# remove a folder tree only when present
# rmtree raises FileNotFoundError on the first run
def delete_directory_if_present(path: str):
    if os.path.isdir(path):
        shutil.rmtree(path)


# recreate a directory from scratch
# replace a folder with a fresh empty one
# start each build with a clean output dir
def recreate_directory(path: str):
    if os.path.exists(path):
        shutil.rmtree(path)
    os.makedirs(path)


# delete a path whether file or folder
# remove something without knowing its kind
# os.remove says is a directory, rmtree says not a directory
def delete_anything(path: str):
    if os.path.isdir(path) and not os.path.islink(path):
        shutil.rmtree(path)
    else:
        os.remove(path)


# delete a directory containing read-only files
# clear the write protection and then remove the tree
# access is denied when removing a .git folder on Windows
def delete_read_only_tree(directory: Path):
    for path in directory.rglob("*"):
        if not path.is_symlink():
            path.chmod(path.stat().st_mode | stat.S_IWRITE)
    shutil.rmtree(directory)


# remove all __pycache__ folders
# clean compiled bytecode directories from a project
# get rid of the stale .pyc caches everywhere
def remove_pycache(root: Path):
    for folder in list(root.rglob("__pycache__")):
        shutil.rmtree(folder)


# get the disk usage percentage
# fraction of a drive's capacity in use
# how full is this partition
def disk_percent(path: str):
    usage = shutil.disk_usage(path)
    percent_used = usage.used / usage.total * 100


# find duplicate files
# group identical files in a tree by content hash
# which of my photos are exact copies of each other
def duplicate_files(directory: Path):
    groups = defaultdict(list)
    for path in directory.rglob("*"):
        if path.is_file():
            with path.open("rb") as file:
                groups[hashlib.file_digest(file, "sha256").digest()].append(path)
    duplicates = [paths for paths in groups.values() if len(paths) > 1]


# compare same-named files in two folders
# check a list of names across directories with cmpfiles
# which of these documents differ between the original and the backup
def compare_named_files(left: str, right: str, names: list[str]):
    same, different, errors = filecmp.cmpfiles(left, right, names, shallow=False)


# create a tar.gz of a folder with shutil
# pack a directory using make_archive in gztar format
# one call to turn my project into a tarball
def make_tarball(directory: str, base_name: str):
    archive_path = shutil.make_archive(base_name, "gztar", directory)


# zip a folder including the folder itself
# keep the top-level directory name inside the archive
# unzipping should give project/ rather than loose files
def zip_with_top_folder(directory: Path, base_name: str):
    archive_path = shutil.make_archive(base_name, "zip", directory.parent, directory.name)


# list the supported archive formats
# ask shutil which kinds of archives it can create
# is xztar available in this python
def archive_formats():
    formats = [name for name, _ in shutil.get_archive_formats()]


# add a file to an existing zip
# append an entry to a zip archive
# put one more document in without rebuilding the whole thing
def append_to_zip(zip_path: str, path: str):
    with zipfile.ZipFile(zip_path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.write(path, os.path.basename(path))


# write a string into a zip
# add an archive entry from memory with writestr
# include a generated readme without saving it to disk first
def zip_string(archive: zipfile.ZipFile, name: str, text: str):
    archive.writestr(name, text)


# add a file to a zip under a different name
# set the arcname of an entry
# my archive contains the whole /home/me/... folder chain
def zip_with_name(archive: zipfile.ZipFile, path: str, name: str):
    archive.write(path, arcname=name)


# zip a file with maximum compression
# deflate at level 9
# my zip is just as large as the original
def zip_maximum(path: str, zip_path: str):
    with zipfile.ZipFile(zip_path, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        archive.write(path, os.path.basename(path))


# zip a directory excluding some files
# archive a tree while skipping a wildcard
# bundle my project but leave out the *.log files
def zip_excluding(directory: Path, zip_path: Path, pattern: str):
    with zipfile.ZipFile(zip_path, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in directory.rglob("*"):
            if path.is_file() and not path.match(pattern) and not path.samefile(zip_path):
                archive.write(path, path.relative_to(directory))


# extract a single file from a zip
# unpack one named member to disk
# I only need data.csv out of the archive
def extract_member(zip_path: str, name: str, directory: str):
    with zipfile.ZipFile(zip_path) as archive:
        extracted_path = archive.extract(name, directory)


# extract matching files from a zip
# unpack only the members that fit a wildcard
# pull just the *.png out of an archive
def extract_matching(zip_path: str, pattern: str, directory: str):
    with zipfile.ZipFile(zip_path) as archive:
        archive.extractall(directory, fnmatch.filter(archive.namelist(), pattern))


# extract a password-protected zip
# unpack an encrypted archive with its passphrase
# RuntimeError: file is encrypted, password required for extraction
def extract_encrypted(zip_path: str, directory: str, password: str):
    with zipfile.ZipFile(zip_path) as archive:
        archive.extractall(directory, pwd=password.encode())


# extract a zip without its folder structure
# flatten an archive's members into one directory
# unzip -j equivalent
def extract_flat(zip_path: str, directory: Path):
    with zipfile.ZipFile(zip_path) as archive:
        for info in archive.infolist():
            if not info.is_dir():
                (directory / Path(info.filename).name).write_bytes(archive.read(info))


# unzip bytes in memory
# extract an archive held in a byte string
# I downloaded a zip and don't want to save it before unpacking
def unzip_bytes(data: bytes, directory: str):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        archive.extractall(directory)


# unzip every archive in a folder
# extract each zip into its own subdirectory
# I have fifty zips to unpack in one go
def unzip_all(directory: Path):
    for path in directory.glob("*.zip"):
        with zipfile.ZipFile(path) as archive:
            archive.extractall(path.with_suffix(""))


# unzip to a temporary directory
# unpack an archive into a fresh scratch folder
# extract somewhere throwaway so I can look through the files
def unzip_to_temp(zip_path: str):
    directory = tempfile.mkdtemp()
    with zipfile.ZipFile(zip_path) as archive:
        archive.extractall(directory)


# read lines of a text file inside a zip
# open an archive member in text mode
# rows from ZipFile.open come back as bytes instead of str
def zip_text_lines(zip_path: str, name: str):
    with zipfile.ZipFile(zip_path) as archive, archive.open(name) as member:
        lines = io.TextIOWrapper(member, encoding="utf-8").readlines()


# read all files in a zip into a dict
# map member names to their bytes
# load an archive's whole content without touching the disk
def zip_to_dict(archive: zipfile.ZipFile):
    contents = {info.filename: archive.read(info) for info in archive.infolist() if not info.is_dir()}


# check if a zip contains a file
# test for a member name in an archive
# is there a manifest.json in this package
def zip_contains(archive: zipfile.ZipFile, name: str):
    found = name in archive.namelist()


# get the size of a file inside a zip
# read a member's original and compressed byte counts
# how much did this entry shrink
def zip_member_size(archive: zipfile.ZipFile, name: str):
    info = archive.getinfo(name)
    size, compressed_size = info.file_size, info.compress_size


# get the date of a zip entry
# convert ZipInfo.date_time to a datetime
# when was this archived file last modified
def zip_member_date(archive: zipfile.ZipFile, name: str):
    modified = datetime(*archive.getinfo(name).date_time)


# print a zip's table of contents
# display member names, dates and sizes with printdir
# quick look at an archive like unzip -l
def print_zip(zip_path: str):
    with zipfile.ZipFile(zip_path) as archive:
        archive.printdir()


# remove a file from a zip
# copy an archive leaving out one member
# zipfile has no delete method, how do I drop an entry
def zip_without(source: str, target: str, name: str):
    with zipfile.ZipFile(source) as reader, zipfile.ZipFile(target, "w") as writer:
        for info in reader.infolist():
            if info.filename != name:
                writer.writestr(info, reader.read(info))


# merge zip files
# combine the members of several archives into one
# join a.zip and b.zip without extracting them
def merge_zips(paths: list[str], target: str):
    with zipfile.ZipFile(target, "w") as merged:
        for path in paths:
            with zipfile.ZipFile(path) as archive:
                for info in archive.infolist():
                    merged.writestr(info, archive.read(info))


# open a zip inside another zip
# list the members of a nested archive
# the download is an archive that holds more archives
def nested_zip(archive: zipfile.ZipFile, name: str):
    with zipfile.ZipFile(BytesIO(archive.read(name))) as inner:
        names = inner.namelist()


# add an empty folder to a zip
# create a directory entry in an archive
# the logs/ dir should exist after unzipping even with nothing in it
def zip_folder_entry(archive: zipfile.ZipFile, name: str):
    archive.mkdir(name)


# set a zip's comment
# attach a note to an archive
# embed the build version in the zip's metadata
def zip_comment(zip_path: str, comment: str):
    with zipfile.ZipFile(zip_path, "a") as archive:
        archive.comment = comment.encode()


# list the top level of a zip
# browse an archive like a folder using zipfile.Path
# which files and directories sit at the root of the archive
def zip_top_level(archive: zipfile.ZipFile):
    names = [entry.name for entry in zipfile.Path(archive).iterdir()]


# limit the size of a zip before extracting
# guard against zip bombs by totalling member sizes
# refuse uploads that would expand to gigabytes
def extract_bounded(zip_path: str, directory: str, max_bytes: int):
    with zipfile.ZipFile(zip_path) as archive:
        if sum(info.file_size for info in archive.infolist()) > max_bytes:
            raise ValueError("archive is too large")
        archive.extractall(directory)


# check if a file is a tar archive
# validate a tarball before opening it
# will tarfile be able to read this
def is_tar(path: str):
    valid = tarfile.is_tarfile(path)


# create an uncompressed tar from files
# bundle several paths in a plain .tar
# same as tar -cf out.tar a b c
def tar_files(paths: list[str], tar_path: str):
    with tarfile.open(tar_path, "w") as archive:
        for path in paths:
            archive.add(path, arcname=os.path.basename(path))


# create a tar.xz archive
# pack a folder as an lzma-compressed tarball
# gzip isn't small enough for my release bundle
def tar_xz(directory: Path, tar_path: str):
    with tarfile.open(tar_path, "w:xz") as archive:
        archive.add(directory, arcname=directory.name)


# append a file to a tar
# add a member to an existing uncompressed tarball
# what's the equivalent of tar -rf
def append_to_tar(tar_path: str, path: str):
    with tarfile.open(tar_path, "a") as archive:
        archive.add(path, arcname=os.path.basename(path))


# add bytes to a tar from memory
# create a tar member with TarInfo and addfile
# put generated content in a tarball with no temp file
def tar_bytes(archive: tarfile.TarFile, name: str, data: bytes):
    info = tarfile.TarInfo(name)
    info.size = len(data)
    archive.addfile(info, BytesIO(data))


# exclude files when creating a tar
# filter out members by wildcard while adding a folder
# tar --exclude='*.pyc' from python
def tar_excluding(directory: Path, tar_path: str, pattern: str):
    with tarfile.open(tar_path, "w:gz") as archive:
        archive.add(directory, directory.name, filter=lambda info: None if fnmatch.fnmatch(info.name, pattern) else info)


# extract a single file from a tar
# unpack one named member of a tarball to disk
# restore just one document from a big .tar.gz backup
def extract_tar_member(tar_path: str, name: str, directory: str):
    with tarfile.open(tar_path) as archive:
        archive.extract(name, directory, filter="data")


# extract a subfolder from a tar
# unpack only the members under a prefix
# I need the docs/ part of the tarball and nothing else
def extract_tar_folder(tar_path: str, prefix: str, directory: str):
    with tarfile.open(tar_path) as archive:
        members = [member for member in archive if member.name.startswith(prefix)]
        archive.extractall(directory, members, filter="data")


# extract a tar from bytes
# unpack an in-memory tarball
# the response body is a .tar.gz, expand it directly
def untar_bytes(data: bytes, directory: str):
    with tarfile.open(fileobj=BytesIO(data)) as archive:
        archive.extractall(directory, filter="data")


# build a tar.gz in memory
# get a folder's tarball as bytes
# an API wants a compressed build context as the request body
def tar_in_memory(directory: str):
    buffer = BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        archive.add(directory, arcname=".")
    data = buffer.getvalue()


# get the sizes of files in a tar
# map each regular member of a tarball to its length
# what's taking up the room in this .tgz
def tar_sizes(archive: tarfile.TarFile):
    sizes = {member.name: member.size for member in archive.getmembers() if member.isfile()}


# get info about a tar member
# look up the TarInfo for a name
# owner, mode and date of one entry in the tarball
def tar_member_info(archive: tarfile.TarFile, name: str):
    info = archive.getmember(name)


# decompress a gz file to disk
# gunzip a file
# turn data.csv.gz back into data.csv
def gunzip(source: str, target: str):
    with gzip.open(source, "rb") as compressed, open(target, "wb") as output:
        shutil.copyfileobj(compressed, output)


# write text to a gzip file
# save a string compressed as .gz
# a bytes-like object is required when I write to gzip.open
def write_gzip_text(path: str, text: str):
    with gzip.open(path, "wt", encoding="utf-8") as file:
        file.write(text)


# append to a gzip file
# add a line to an existing compressed log
# keep writing more rows at the end of a .gz
def append_gzip(path: str, line: str):
    with gzip.open(path, "at", encoding="utf-8") as file:
        file.write(line + "\n")


# search a gzip file line by line
# filter the rows of a compressed log without unpacking it
# zgrep in python
def search_gzip(path: str, text: str):
    with gzip.open(path, "rt", encoding="utf-8") as file:
        matches = [line for line in file if text in line]


# write compressed json
# dump an object to a .json.gz file
# my json export is enormous, store it gzipped
def write_json_gzip(path: str, data: object):
    with gzip.open(path, "wt", encoding="utf-8") as file:
        json.dump(data, file)


# read a gzipped json file
# load an object from .json.gz
# the dataset ships as compressed json, how do I parse it
def read_json_gzip(path: str):
    with gzip.open(path, "rt", encoding="utf-8") as file:
        data = json.load(file)


# check if a file is gzipped
# look for the gzip magic bytes
# the extension lies, is this really compressed with gz
def is_gzip(path: str):
    with open(path, "rb") as file:
        gzipped = file.read(2) == b"\x1f\x8b"


# gzip bytes reproducibly
# compress with a fixed header timestamp
# the same input gives a different .gz checksum each time
def gzip_reproducible(data: bytes):
    compressed = gzip.compress(data, mtime=0)


# get the uncompressed size of a gzip file
# measure the expanded length of a .gz
# how big will this be once it's gunzipped
def gzip_size(path: str):
    with gzip.open(path, "rb") as file:
        size = file.seek(0, io.SEEK_END)


# compress a file with bzip2
# create a .bz2 copy of a file
# the receiving system only accepts bz2
def bzip_file(source: str, target: str):
    with open(source, "rb") as file, bz2.open(target, "wb") as compressed:
        shutil.copyfileobj(file, compressed)


# read an xz file
# open lzma-compressed text
# get the content of dump.txt.xz as a string
def read_xz(path: str):
    with lzma.open(path, "rt", encoding="utf-8") as file:
        text = file.read()


# copy a file to a temporary location
# work on a scratch duplicate of a document
# experiment on a throwaway copy so the original stays safe
def copy_to_temp(path: str):
    copy_path = shutil.copy2(path, tempfile.mkdtemp())


# find files missing from a backup folder
# compare two trees recursively by relative path
# what's in the source that never made it to the mirror
def missing_from_backup(source: Path, backup: Path):
    missing = [path for path in source.rglob("*") if not (backup / path.relative_to(source)).exists()]


# copy a directory using hard links
# clone a tree with os.link as the copy function
# snapshot a folder without using more disk space
def link_tree(source: str, target: str):
    shutil.copytree(source, target, copy_function=os.link)


# check if a zip is password protected
# test the encryption flag of archive members
# will I need a passphrase to unzip this
def zip_is_encrypted(archive: zipfile.ZipFile):
    encrypted = any(info.flag_bits & 0x1 for info in archive.infolist())


# read a json file inside a zip
# parse an archive member as json
# load the manifest without extracting the package
def zip_json(zip_path: str, name: str):
    with zipfile.ZipFile(zip_path) as archive:
        data = json.loads(archive.read(name))


# strip ownership when creating a tar
# reset uid and gid on members with a filter
# my username shouldn't be recorded in the release tarball
def tar_anonymous(archive: tarfile.TarFile, path: Path):
    archive.add(path, path.name, filter=lambda info: info.replace(uid=0, gid=0, uname="root", gname="root", deep=False))


# gzip some bytes
# compress binary data in memory with gzip
# shrink a payload or body before sending it
# get the gzipped form of a bytes object
def gzip_plain_bytes(data: bytes):
    compressed = gzip.compress(data)
