import java.io.*;
import java.math.*;
import java.net.*;
import java.net.http.*;
import java.nio.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.security.*;
import java.security.cert.*;
import java.security.cert.Certificate;
import java.security.interfaces.*;
import java.security.spec.*;
import java.time.*;
import java.time.temporal.*;
import java.util.*;
import java.util.stream.*;
import java.util.zip.*;
import javax.crypto.*;
import javax.crypto.spec.*;
import javax.net.ssl.*;
import javax.security.auth.x500.*;

class KeyCertificateTasks {
  // get the SHA-512 of a string
  // compute a 512-bit hex digest of text
  // match the output of sha512sum for a message
  void sha512(String text) throws Exception {
    String hash = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-512").digest(text.getBytes(StandardCharsets.UTF_8)));
  }

  // get the SHA-1 of a string
  // compute a legacy sha1 hex id, not for security
  // an old system identifies records by their 40 character hash
  void sha1(String text) throws Exception {
    String id = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(text.getBytes(StandardCharsets.UTF_8)));
  }

  // hash with SHA-3
  // compute a SHA3-256 digest of bytes
  // does the JDK support the newer Keccak-based standard hash
  void sha3(byte[] data) throws Exception {
    byte[] hash = MessageDigest.getInstance("SHA3-256").digest(data);
  }

  // get a Base64 SHA-256 hash
  // digest text and encode the result as Base64
  // produce the sha256- value for a Content-Security-Policy
  void sha256Base64(String text) throws Exception {
    String hash = Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
  }

  // get the MD5 checksum of a file
  // stream a file through MD5 to spot accidental corruption
  // reproduce what md5sum prints
  void md5File(Path path) throws Exception {
    MessageDigest digest = MessageDigest.getInstance("MD5");
    try (OutputStream out = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
      Files.copy(path, out);
    }
    String checksum = HexFormat.of().formatHex(digest.digest());
  }

  // verify a file's checksum
  // compare a download with its published SHA-256
  // was the installer corrupted or tampered with
  void verifyFile(Path path, String expectedHex) throws Exception {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    try (OutputStream out = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
      Files.copy(path, out);
    }
    boolean intact = MessageDigest.isEqual(digest.digest(), HexFormat.of().parseHex(expectedHex));
  }

  // hash a stream while copying it
  // compute SHA-256 on the fly with DigestInputStream
  // get an upload's checksum without reading it a second time
  void hashCopy(InputStream in, OutputStream out) throws Exception {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    new DigestInputStream(in, digest).transferTo(out);
    byte[] hash = digest.digest();
  }

  // feed a chunk to a digest
  // update a MessageDigest with part of a buffer
  // hash data incrementally as it arrives
  void update(MessageDigest digest, byte[] buffer, int length) {
    digest.update(buffer, 0, length);
  }

  // convert a digest to hex on Java 8
  // format hash bytes with BigInteger and zero padding
  // my hash string is missing its leading zeros
  void digestHex(byte[] hash) {
    String hex = String.format("%0" + hash.length * 2 + "x", new BigInteger(1, hash));
  }

  // hash a string to a long
  // derive a stable 64-bit number from SHA-256
  // hashCode collides too often for sharding keys
  void hashLong(String text) throws Exception {
    long hash = ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8))).getLong();
  }

  // create a PKCE code challenge
  // derive the S256 value from an OAuth code verifier
  // the login flow asks for a code_challenge parameter
  void pkce(String verifier) throws Exception {
    String challenge = Base64.getUrlEncoder().withoutPadding().encodeToString(MessageDigest.getInstance("SHA-256").digest(verifier.getBytes(StandardCharsets.US_ASCII)));
  }

  // find duplicate files
  // group paths by the hash of their content
  // which of my photos are identical copies
  void duplicates(List<Path> files) throws Exception {
    Map<String, List<Path>> duplicates = new HashMap<>();
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    for (Path file : files) {
      Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      duplicates.computeIfAbsent(HexFormat.of().formatHex(digest.digest()), hash -> new ArrayList<>()).add(file);
    }
    duplicates.values().removeIf(group -> group.size() < 2);
  }

  // compute an Adler-32 checksum
  // run bytes through Adler32
  // calculate the quick check value that zlib uses
  void adler(byte[] data) {
    Adler32 adler = new Adler32();
    adler.update(data);
    long checksum = adler.getValue();
  }

  // compute a CRC32C checksum
  // use the Castagnoli CRC on a byte array
  // cloud storage wants a crc32c for my upload
  void crc32c(byte[] data) {
    CRC32C crc = new CRC32C();
    crc.update(data);
    long checksum = crc.getValue();
  }

  // get the CRC32 of a string as hex
  // make an eight-digit checksum of text
  // match PHP's hash('crc32b') output
  void crcText(String text) {
    CRC32 crc = new CRC32();
    crc.update(text.getBytes(StandardCharsets.UTF_8));
    String checksum = String.format("%08x", crc.getValue());
  }

  // checksum data while writing it
  // track a CRC with CheckedOutputStream
  // know the CRC32 of everything I copied to the output
  void checked(InputStream in, OutputStream out) throws Exception {
    CheckedOutputStream checked = new CheckedOutputStream(out, new CRC32());
    in.transferTo(checked);
    long checksum = checked.getChecksum().getValue();
  }

  // sign a request with HMAC in Base64
  // compute a Base64 HmacSHA256 of a string
  // the API wants a signature header made from my secret
  void hmacBase64(String secret, String message) throws Exception {
    Mac mac = Mac.getInstance("HmacSHA256");
    mac.init(new SecretKeySpec(secret.getBytes(StandardCharsets.UTF_8), "HmacSHA256"));
    String signature = Base64.getEncoder().encodeToString(mac.doFinal(message.getBytes(StandardCharsets.UTF_8)));
  }

  // compute an HMAC-SHA512
  // authenticate bytes with a 512-bit keyed hash
  // the payment gateway requires HmacSHA512 in hex
  void hmac512(byte[] key, byte[] message) throws Exception {
    Mac mac = Mac.getInstance("HmacSHA512");
    mac.init(new SecretKeySpec(key, "HmacSHA512"));
    String signature = HexFormat.of().formatHex(mac.doFinal(message));
  }

  // compute the HMAC of a stream
  // feed an InputStream to a Mac in chunks
  // authenticate a file too large for memory
  void hmacStream(Mac mac, InputStream in) throws Exception {
    byte[] buffer = new byte[8192];
    int count;
    while ((count = in.read(buffer)) != -1) mac.update(buffer, 0, count);
    byte[] tag = mac.doFinal();
  }

  // generate an HMAC key
  // create a random secret for HmacSHA256
  // my JWT signing secret is rejected as too short
  void hmacKey() throws Exception {
    SecretKey key = KeyGenerator.getInstance("HmacSHA256").generateKey();
  }

  // create a JWT
  // sign a JSON payload as an HS256 token
  // issue a JSON Web Token without a library
  void jwt(String payloadJson, byte[] secret) throws Exception {
    Base64.Encoder encoder = Base64.getUrlEncoder().withoutPadding();
    String content = encoder.encodeToString("{\"alg\":\"HS256\",\"typ\":\"JWT\"}".getBytes(StandardCharsets.UTF_8)) + "." + encoder.encodeToString(payloadJson.getBytes(StandardCharsets.UTF_8));
    Mac mac = Mac.getInstance("HmacSHA256");
    mac.init(new SecretKeySpec(secret, "HmacSHA256"));
    String token = content + "." + encoder.encodeToString(mac.doFinal(content.getBytes(StandardCharsets.US_ASCII)));
  }

  // verify the signature of an HS256 JWT
  // recompute a token's HMAC and compare in constant time
  // was this bearer token signed with my secret
  void verifyJwt(String token, byte[] secret) throws Exception {
    int dot = token.lastIndexOf('.');
    Mac mac = Mac.getInstance("HmacSHA256");
    mac.init(new SecretKeySpec(secret, "HmacSHA256"));
    boolean signed = dot > 0 && MessageDigest.isEqual(mac.doFinal(token.substring(0, dot).getBytes(StandardCharsets.US_ASCII)), Base64.getUrlDecoder().decode(token.substring(dot + 1)));
  }

  // generate a TOTP code
  // compute the current RFC 6238 six-digit password
  // get the number that Google Authenticator shows for a secret
  void totp(byte[] secret) throws Exception {
    Mac mac = Mac.getInstance("HmacSHA1");
    mac.init(new SecretKeySpec(secret, "HmacSHA1"));
    byte[] hash = mac.doFinal(ByteBuffer.allocate(8).putLong(Instant.now().getEpochSecond() / 30).array());
    int value = ByteBuffer.wrap(hash).getInt(hash[hash.length - 1] & 0xF) & 0x7FFFFFFF;
    String code = String.format(Locale.ROOT, "%06d", value % 1_000_000);
  }

  // derive a key with HKDF
  // expand a shared secret into an AES key using KDF
  // turn the output of a key exchange into a usable encryption key
  void hkdf(byte[] secret, byte[] salt, byte[] info) throws Exception {
    SecretKey key = KDF.getInstance("HKDF-SHA256").deriveKey("AES", HKDFParameterSpec.ofExtract().addIKM(secret).addSalt(salt).thenExpand(info, 32));
  }

  // get a strong SecureRandom
  // use the platform's strongest random source
  // which generator should I use for long-lived keys
  void strong() throws Exception {
    SecureRandom random = SecureRandom.getInstanceStrong();
  }

  // generate a secure random number
  // pick an unpredictable int below a bound
  // java.util.Random is flagged as insecure for my lottery draw
  void secureInt(int bound) {
    int number = new SecureRandom().nextInt(bound);
  }

  // generate a random GCM nonce
  // create fresh IV parameters for AES-GCM
  // is it fine to reuse a fixed IV, or how do I make a new one
  void nonce() {
    byte[] iv = new byte[12];
    new SecureRandom().nextBytes(iv);
    GCMParameterSpec parameters = new GCMParameterSpec(128, iv);
  }

  // wipe a password from memory
  // overwrite a char array holding a secret
  // keep credentials out of heap dumps after use
  void wipe(char[] password) {
    Arrays.fill(password, '\0');
  }

  // convert a byte array to a SecretKey
  // wrap raw bytes as an AES key
  // Cipher.init will not accept my 32 key bytes
  void secretKey(byte[] keyBytes) {
    SecretKey key = new SecretKeySpec(keyBytes, "AES");
  }

  // get the bytes of a key
  // export a Key in its encoded form
  // I need the raw material of a SecretKey or the DER of a public key
  void keyBytes(Key key) {
    byte[] encoded = key.getEncoded();
  }

  // encrypt a string to Base64
  // seal text with AES-GCM and encode the IV with it
  // store a sensitive value in a text column, encrypted
  void encryptText(SecretKey key, String text) throws Exception {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(Cipher.ENCRYPT_MODE, key);
    byte[] iv = cipher.getIV();
    byte[] sealed = cipher.doFinal(text.getBytes(StandardCharsets.UTF_8));
    String encrypted = Base64.getEncoder().encodeToString(ByteBuffer.allocate(iv.length + sealed.length).put(iv).put(sealed).array());
  }

  // decrypt a Base64 string
  // open AES-GCM text that has its IV in front
  // get the original value back from an encrypted text column
  void decryptText(SecretKey key, String encrypted) throws Exception {
    byte[] data = Base64.getDecoder().decode(encrypted);
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(Cipher.DECRYPT_MODE, key, new GCMParameterSpec(128, data, 0, 12));
    String text = new String(cipher.doFinal(data, 12, data.length - 12), StandardCharsets.UTF_8);
  }

  // encrypt data with a password
  // derive a PBKDF2 key and output salt, IV and AES-GCM ciphertext
  // protect an export so only someone with the passphrase can read it
  void encryptPassword(char[] password, byte[] data) throws Exception {
    byte[] salt = new byte[16];
    new SecureRandom().nextBytes(salt);
    byte[] key = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(new PBEKeySpec(password, salt, 600_000, 256)).getEncoded();
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"));
    byte[] encrypted = ByteBuffer.allocate(28 + cipher.getOutputSize(data.length)).put(salt).put(cipher.getIV()).put(cipher.doFinal(data)).array();
  }

  // decrypt data with a password
  // read the salt and IV, rederive the PBKDF2 key and open AES-GCM
  // unlock a passphrase-protected export
  void decryptPassword(char[] password, byte[] encrypted) throws Exception {
    byte[] key = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(new PBEKeySpec(password, Arrays.copyOf(encrypted, 16), 600_000, 256)).getEncoded();
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(key, "AES"), new GCMParameterSpec(128, encrypted, 16, 12));
    byte[] data = cipher.doFinal(encrypted, 28, encrypted.length - 28);
  }

  // encrypt with ChaCha20-Poly1305
  // seal bytes using the ChaCha AEAD cipher and a random nonce
  // what is a modern alternative to AES on devices without hardware support
  void chacha(SecretKey key, byte[] data) throws Exception {
    byte[] nonce = new byte[12];
    new SecureRandom().nextBytes(nonce);
    Cipher cipher = Cipher.getInstance("ChaCha20-Poly1305");
    cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(nonce));
    byte[] encrypted = cipher.doFinal(data);
  }

  // decrypt with ChaCha20-Poly1305
  // open a ChaCha AEAD message using its nonce
  // read data sealed by libsodium's IETF chacha20poly1305
  void unchacha(SecretKey key, byte[] nonce, byte[] encrypted) throws Exception {
    Cipher cipher = Cipher.getInstance("ChaCha20-Poly1305");
    cipher.init(Cipher.DECRYPT_MODE, key, new IvParameterSpec(nonce));
    byte[] data = cipher.doFinal(encrypted);
  }

  // encrypt large data with RSA
  // use hybrid encryption with a wrapped AES key
  // IllegalBlockSizeException: Data must not be longer than 245 bytes
  void hybrid(PublicKey publicKey, byte[] data) throws Exception {
    SecretKey key = KeyGenerator.getInstance("AES").generateKey();
    Cipher aes = Cipher.getInstance("AES/GCM/NoPadding");
    aes.init(Cipher.ENCRYPT_MODE, key);
    byte[] iv = aes.getIV();
    byte[] encrypted = aes.doFinal(data);
    Cipher rsa = Cipher.getInstance("RSA/ECB/OAEPWithSHA-256AndMGF1Padding");
    rsa.init(Cipher.WRAP_MODE, publicKey);
    byte[] wrappedKey = rsa.wrap(key);
  }

  // unwrap an AES key with RSA
  // recover a session key using the private key
  // open the encrypted key that came with a hybrid message
  void unwrap(PrivateKey privateKey, byte[] wrappedKey) throws Exception {
    Cipher rsa = Cipher.getInstance("RSA/ECB/OAEPWithSHA-256AndMGF1Padding");
    rsa.init(Cipher.UNWRAP_MODE, privateKey);
    SecretKey key = (SecretKey) rsa.unwrap(wrappedKey, "AES", Cipher.SECRET_KEY);
  }

  // decrypt RSA-OAEP with SHA-256 for MGF1
  // give the Cipher explicit OAEP parameters
  // BadPaddingException on data encrypted by WebCrypto or .NET
  void oaep(PrivateKey key, byte[] encrypted) throws Exception {
    Cipher cipher = Cipher.getInstance("RSA/ECB/OAEPPadding");
    cipher.init(Cipher.DECRYPT_MODE, key, new OAEPParameterSpec("SHA-256", "MGF1", MGF1ParameterSpec.SHA256, PSource.PSpecified.DEFAULT));
    byte[] data = cipher.doFinal(encrypted);
  }

  // encrypt an output stream
  // pipe data through a CipherOutputStream
  // scramble a large upload on the fly with an initialized Cipher
  void cipherOut(Cipher cipher, InputStream in, OutputStream out) throws Exception {
    try (OutputStream encrypted = new CipherOutputStream(out, cipher)) {
      in.transferTo(encrypted);
    }
  }

  // get the IV of a cipher
  // read the initialization vector a Cipher generated
  // what must I store next to the ciphertext to decrypt later
  void iv(Cipher cipher) {
    byte[] iv = cipher.getIV();
  }

  // check the maximum AES key length
  // see whether unlimited strength crypto is enabled
  // diagnose InvalidKeyException: Illegal key size
  void maxKey() throws Exception {
    int maxBits = Cipher.getMaxAllowedKeyLength("AES");
  }

  // list security providers
  // get the installed JCA providers in order
  // is Bouncy Castle registered in this JVM
  void providers() {
    List<String> names = Arrays.stream(Security.getProviders()).map(Provider::getName).collect(Collectors.toList());
  }

  // list available ciphers
  // get the encryption algorithms this JVM offers
  // NoSuchAlgorithmException, so what can Cipher.getInstance take
  void ciphers() {
    Set<String> ciphers = Security.getAlgorithms("Cipher");
  }

  // get the public and private key of a pair
  // split a KeyPair into its halves
  // I generated keys, how do I reach each of them
  void halves(KeyPair pair) {
    PublicKey publicKey = pair.getPublic();
    PrivateKey privateKey = pair.getPrivate();
  }

  // convert a public key to PEM
  // format a PublicKey with BEGIN PUBLIC KEY lines
  // export my key so that OpenSSL can read it
  void publicPem(PublicKey key) {
    String pem = "-----BEGIN PUBLIC KEY-----\n" + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(key.getEncoded()) + "\n-----END PUBLIC KEY-----\n";
  }

  // convert a private key to PEM
  // format a PrivateKey as PKCS#8 text
  // nginx needs the key from my Java keystore as a .key file
  void privatePem(PrivateKey key) {
    String pem = "-----BEGIN PRIVATE KEY-----\n" + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(key.getEncoded()) + "\n-----END PRIVATE KEY-----\n";
  }

  // parse a PEM public key
  // convert a BEGIN PUBLIC KEY string to an RSA PublicKey
  // the identity provider gave me its key as text
  void parsePublic(String pem) throws Exception {
    byte[] der = Base64.getMimeDecoder().decode(pem.replaceAll("-----[A-Z ]+-----", ""));
    PublicKey key = KeyFactory.getInstance("RSA").generatePublic(new X509EncodedKeySpec(der));
  }

  // load a private key from DER bytes
  // convert a PKCS#8 byte array to a PrivateKey
  // restore an RSA or EC key saved with getEncoded
  void parsePrivate(byte[] der, String algorithm) throws Exception {
    PrivateKey key = KeyFactory.getInstance(algorithm).generatePrivate(new PKCS8EncodedKeySpec(der));
  }

  // decrypt a password-protected private key
  // open an encrypted PKCS#8 structure
  // my key file says BEGIN ENCRYPTED PRIVATE KEY
  void encryptedKey(byte[] der, char[] password) throws Exception {
    EncryptedPrivateKeyInfo info = new EncryptedPrivateKeyInfo(der);
    SecretKey secret = SecretKeyFactory.getInstance(info.getAlgName()).generateSecret(new PBEKeySpec(password));
    PrivateKey key = KeyFactory.getInstance("RSA").generatePrivate(info.getKeySpec(secret));
  }

  // derive the public key from an RSA private key
  // rebuild a PublicKey from the CRT private key's numbers
  // I only kept the private half and need the other one
  void derivePublic(RSAPrivateCrtKey key) throws Exception {
    PublicKey publicKey = KeyFactory.getInstance("RSA").generatePublic(new RSAPublicKeySpec(key.getModulus(), key.getPublicExponent()));
  }

  // check if a private key matches a certificate
  // compare the RSA modulus of a key and a cert
  // the server reports key values mismatch
  void keyMatches(RSAPrivateKey key, X509Certificate certificate) {
    boolean matches = key.getModulus().equals(((RSAPublicKey) certificate.getPublicKey()).getModulus());
  }

  // generate an X25519 key pair
  // create Curve25519 keys for key agreement
  // make ephemeral keys for a modern Diffie-Hellman handshake
  void x25519() throws Exception {
    KeyPair pair = KeyPairGenerator.getInstance("X25519").generateKeyPair();
  }

  // encapsulate a key with ML-KEM
  // create a post-quantum shared secret for a public key
  // how does the sender use the Kyber KEM API
  void kem(PublicKey key) throws Exception {
    KEM.Encapsulated result = KEM.getInstance("ML-KEM").newEncapsulator(key).encapsulate();
    SecretKey secret = result.key();
    byte[] message = result.encapsulation();
  }

  // sign with ECDSA
  // create a SHA256withECDSA signature
  // prove authorship using an elliptic curve private key
  void ecdsa(PrivateKey key, byte[] data) throws Exception {
    Signature signer = Signature.getInstance("SHA256withECDSA");
    signer.initSign(key);
    signer.update(data);
    byte[] signature = signer.sign();
  }

  // verify an ES256 signature
  // check a raw r and s ECDSA signature in P1363 format
  // a 64-byte signature from a JWT or WebCrypto has invalid encoding
  void es256(PublicKey key, byte[] data, byte[] signature) throws Exception {
    Signature verifier = Signature.getInstance("SHA256withECDSAinP1363Format");
    verifier.initVerify(key);
    verifier.update(data);
    boolean valid = verifier.verify(signature);
  }

  // verify an Ed25519 signature
  // check an EdDSA signed message
  // confirm that a Discord-style webhook came from the key's owner
  void ed25519(PublicKey key, byte[] data, byte[] signature) throws Exception {
    Signature verifier = Signature.getInstance("Ed25519");
    verifier.initVerify(key);
    verifier.update(data);
    boolean valid = verifier.verify(signature);
  }

  // sign with RSA-PSS
  // create an RSASSA-PSS signature with SHA-256
  // the spec demands PS256 rather than PKCS#1 padding
  void pss(PrivateKey key, byte[] data) throws Exception {
    Signature signer = Signature.getInstance("RSASSA-PSS");
    signer.setParameter(new PSSParameterSpec("SHA-256", "MGF1", MGF1ParameterSpec.SHA256, 32, 1));
    signer.initSign(key);
    signer.update(data);
    byte[] signature = signer.sign();
  }

  // sign a file
  // stream a large file into an RSA Signature
  // make a detached .sig for my release archive
  void signFile(PrivateKey key, Path path) throws Exception {
    Signature signer = Signature.getInstance("SHA256withRSA");
    signer.initSign(key);
    try (InputStream in = Files.newInputStream(path)) {
      byte[] chunk;
      while ((chunk = in.readNBytes(8192)).length > 0) signer.update(chunk);
    }
    byte[] signature = signer.sign();
  }

  // create an empty keystore
  // initialize a new in-memory PKCS12 KeyStore
  // fix KeyStoreException: Uninitialized keystore
  void emptyStore() throws Exception {
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
  }

  // open a keystore of unknown type
  // let KeyStore detect JKS or PKCS12 from a file
  // Invalid keystore format when loading my .pfx or .jks
  void detectStore(File file, char[] password) throws Exception {
    KeyStore store = KeyStore.getInstance(file, password);
  }

  // open the Windows certificate store
  // load the current user's Windows-MY KeyStore
  // use a certificate installed through certmgr
  void windowsStore() throws Exception {
    KeyStore store = KeyStore.getInstance("Windows-MY");
    store.load(null, null);
  }

  // check if a keystore contains an alias
  // test for an entry name in a KeyStore
  // was my certificate already imported
  void hasAlias(KeyStore store, String alias) throws Exception {
    boolean present = store.containsAlias(alias);
  }

  // find the private key alias in a keystore
  // pick the KeyStore entries that hold a private key
  // I got a .p12 file but nobody told me the entry name
  void keyAliases(KeyStore store) throws Exception {
    List<String> aliases = new ArrayList<>();
    for (String alias : Collections.list(store.aliases())) {
      if (store.entryInstanceOf(alias, KeyStore.PrivateKeyEntry.class)) aliases.add(alias);
    }
  }

  // get a certificate from a keystore
  // read an X509Certificate by alias
  // pull my server cert out of the JKS
  void storeCertificate(KeyStore store, String alias) throws Exception {
    X509Certificate certificate = (X509Certificate) store.getCertificate(alias);
  }

  // get a certificate chain from a keystore
  // read the leaf and intermediates of a key entry
  // does my keystore include the issuing CAs
  void chain(KeyStore store, String alias) throws Exception {
    Certificate[] chain = store.getCertificateChain(alias);
  }

  // import a certificate into a keystore
  // add a trusted cert entry under an alias
  // do keytool -importcert from code
  void importCertificate(KeyStore store, String alias, Certificate certificate) throws Exception {
    store.setCertificateEntry(alias, certificate);
  }

  // add a private key to a keystore
  // store a key with its certificate chain
  // bundle my PEM key and cert into a PKCS12
  void importKey(KeyStore store, String alias, PrivateKey key, char[] password, Certificate[] chain) throws Exception {
    store.setKeyEntry(alias, key, password, chain);
  }

  // delete a keystore entry
  // remove an alias from a KeyStore
  // take the expired certificate out of my truststore
  void deleteEntry(KeyStore store, String alias) throws Exception {
    store.deleteEntry(alias);
  }

  // change the password of a key entry
  // re-protect a KeyStore alias with a new passphrase
  // do keytool -keypasswd programmatically
  void changePassword(KeyStore store, String alias, char[] oldPassword, char[] newPassword) throws Exception {
    store.setEntry(alias, store.getEntry(alias, new KeyStore.PasswordProtection(oldPassword)), new KeyStore.PasswordProtection(newPassword));
  }

  // convert a JKS keystore to PKCS12
  // copy every entry into a new PKCS12 KeyStore
  // migrate away from the proprietary keystore format
  void convertStore(KeyStore source, char[] password) throws Exception {
    KeyStore target = KeyStore.getInstance("PKCS12");
    target.load(null, null);
    for (String alias : Collections.list(source.aliases())) {
      KeyStore.ProtectionParameter protection = source.isKeyEntry(alias) ? new KeyStore.PasswordProtection(password) : null;
      target.setEntry(alias, source.getEntry(alias, protection), protection);
    }
  }

  // parse a certificate from a PEM string
  // convert BEGIN CERTIFICATE text to an X509Certificate
  // the cert arrives in an environment variable, not a file
  void parseCertificate(String pem) throws Exception {
    X509Certificate certificate = (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(pem.getBytes(StandardCharsets.US_ASCII)));
  }

  // get the public key of a certificate
  // extract the PublicKey from an X.509 cert
  // I have the partner's .cer and need to encrypt for them
  void certificateKey(Certificate certificate) {
    PublicKey key = certificate.getPublicKey();
  }

  // get a certificate's serial number
  // read the X.509 serial in hex
  // my serial looks different from what openssl shows
  void serial(X509Certificate certificate) {
    String serial = certificate.getSerialNumber().toString(16);
  }

  // get the days until a certificate expires
  // count the remaining validity of an X509Certificate
  // alert me a month before the TLS cert runs out
  void daysLeft(X509Certificate certificate) {
    long daysLeft = ChronoUnit.DAYS.between(Instant.now(), certificate.getNotAfter().toInstant());
  }

  // check if a certificate is self-issued
  // compare the subject and issuer of an X509Certificate
  // does this look like a self-signed or root cert
  void selfIssued(X509Certificate certificate) {
    boolean selfIssued = certificate.getSubjectX500Principal().equals(certificate.getIssuerX500Principal());
  }

  // check if a certificate is a CA
  // read the basic constraints of an X509Certificate
  // may this cert sign other certificates
  void isCa(X509Certificate certificate) {
    boolean authority = certificate.getBasicConstraints() >= 0;
  }

  // get a certificate's signature algorithm
  // read how an X.509 cert was signed
  // find certs that still use SHA1withRSA
  void sigAlg(X509Certificate certificate) {
    String algorithm = certificate.getSigAlgName();
  }

  // check if a certificate allows client authentication
  // look for the clientAuth extended key usage
  // the server refuses my cert for mutual TLS as an unsupported purpose
  void clientAuth(X509Certificate certificate) throws Exception {
    List<String> usages = certificate.getExtendedKeyUsage();
    boolean allowed = usages == null || usages.contains("1.3.6.1.5.5.7.3.2");
  }

  // save a certificate as DER
  // write an X.509 cert to a binary .cer file
  // export a certificate for import on Windows
  void saveDer(Certificate certificate, Path path) throws Exception {
    Files.write(path, certificate.getEncoded());
  }

  // check a certificate against a CRL
  // verify a revocation list and look a cert up in it
  // has the CA revoked this certificate
  void revoked(InputStream crlStream, PublicKey issuerKey, X509Certificate certificate) throws Exception {
    X509CRL crl = (X509CRL) CertificateFactory.getInstance("X.509").generateCRL(crlStream);
    crl.verify(issuerKey);
    boolean revoked = crl.isRevoked(certificate);
  }

  // compute a public key pin
  // hash a certificate's SPKI as Base64 SHA-256
  // get the sha256/ value for certificate pinning
  void pin(Certificate certificate) throws Exception {
    String pin = "sha256/" + Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-256").digest(certificate.getPublicKey().getEncoded()));
  }

  // list the trusted root certificates
  // get the CAs accepted by the default trust manager
  // what is in this JVM's cacerts
  void roots() throws Exception {
    TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    factory.init((KeyStore) null);
    X509Certificate[] roots = ((X509TrustManager) factory.getTrustManagers()[0]).getAcceptedIssuers();
  }

  // trust a self-signed certificate
  // build an SSLContext that accepts one specific cert
  // fix PKIX path building failed without disabling validation
  void trustOne(Certificate certificate) throws Exception {
    KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
    store.load(null, null);
    store.setCertificateEntry("trusted", certificate);
    TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    factory.init(store);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, factory.getTrustManagers(), null);
  }

  // set the JVM truststore
  // point javax.net.ssl.trustStore at my own file
  // make every HTTPS call accept the company CA
  void trustStore(Path path, String password) {
    System.setProperty("javax.net.ssl.trustStore", path.toString());
    System.setProperty("javax.net.ssl.trustStorePassword", password);
  }

  // set the default SSLContext
  // install a TLS configuration for the whole JVM
  // a library opens its own connections and ignores my certificates
  void defaultContext(SSLContext context) {
    SSLContext.setDefault(context);
  }

  // debug the TLS handshake
  // turn on javax.net.debug output
  // find out why I get SSLHandshakeException: handshake_failure
  void debug() {
    System.setProperty("javax.net.debug", "ssl:handshake");
  }

  // list supported TLS versions
  // get the protocols of the default SSLContext
  // can this JVM speak TLS 1.3
  void protocols() throws Exception {
    String[] protocols = SSLContext.getDefault().getSupportedSSLParameters().getProtocols();
  }

  // list enabled cipher suites
  // get the TLS suites offered by default
  // client and server have no cipher suites in common
  void suites() throws Exception {
    String[] suites = SSLContext.getDefault().getDefaultSSLParameters().getCipherSuites();
  }

  // require TLS 1.3 in HttpClient
  // limit an HTTP client's protocols with SSLParameters
  // policy forbids older TLS versions for outgoing calls
  void tls13() {
    SSLParameters parameters = new SSLParameters();
    parameters.setProtocols(new String[] {"TLSv1.3"});
    HttpClient client = HttpClient.newBuilder().sslParameters(parameters).build();
  }

  // enable host name verification on an SSLSocket
  // set the HTTPS endpoint identification algorithm
  // my raw TLS socket accepts a certificate issued for another site
  void verifyHost(SSLSocket socket) {
    SSLParameters parameters = socket.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    socket.setSSLParameters(parameters);
  }

  // set the SNI host name
  // send a server name in the TLS handshake
  // a shared host presents the wrong certificate to my socket
  void sni(SSLSocket socket, String host) {
    SSLParameters parameters = socket.getSSLParameters();
    parameters.setServerNames(List.of(new SNIHostName(host)));
    socket.setSSLParameters(parameters);
  }

  // upgrade a socket to TLS
  // layer an SSLSocket over an open connection
  // switch to encryption after the STARTTLS command
  void startTls(Socket socket, String host) throws Exception {
    SSLSocket secure = (SSLSocket) SSLContext.getDefault().getSocketFactory().createSocket(socket, host, socket.getPort(), true);
    SSLParameters parameters = secure.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    secure.setSSLParameters(parameters);
    secure.startHandshake();
  }

  // require client certificates
  // turn on mutual TLS for an SSLServerSocket
  // only callers holding a trusted cert may connect
  void needClient(SSLServerSocket server) {
    server.setNeedClientAuth(true);
  }

  // get the identity of a TLS peer
  // read the authenticated principal of an SSLSocket
  // whose client certificate was used for this connection
  void peer(SSLSocket socket) throws Exception {
    String subject = socket.getSession().getPeerPrincipal().getName();
  }

  // get the TLS version of an HttpResponse
  // read the negotiated protocol from the response's SSLSession
  // did my request go over TLS 1.2 or 1.3
  void responseTls(HttpResponse<?> response) {
    Optional<String> protocol = response.sslSession().map(SSLSession::getProtocol);
  }

  // create a MessageDigest
  // get a hash function by algorithm name
  // let the config decide between SHA-256 and SHA-512
  void digest(String algorithm) throws Exception {
    MessageDigest digest = MessageDigest.getInstance(algorithm);
  }

  // finish a digest as hex
  // get the final hash string from a MessageDigest
  // printing my hash shows [B@1b6d3586
  void finishHex(MessageDigest digest) {
    String hex = HexFormat.of().formatHex(digest.digest());
  }

  // get an intermediate hash
  // clone a MessageDigest to read its value so far
  // calling digest() resets my running checksum
  void intermediate(MessageDigest digest) throws Exception {
    byte[] soFar = ((MessageDigest) digest.clone()).digest();
  }

  // compute a Content-MD5 header
  // get the Base64 MD5 of a request body as a transfer check
  // S3 says the Content-MD5 I specified is invalid
  void contentMd5(byte[] body) throws Exception {
    String header = Base64.getEncoder().encodeToString(MessageDigest.getInstance("MD5").digest(body));
  }

  // compute a subresource integrity hash
  // make the sha384- value for a script file
  // what goes in the integrity attribute of my script tag
  void sri(Path file) throws Exception {
    String integrity = "sha384-" + Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-384").digest(Files.readAllBytes(file)));
  }

  // generate an ETag from content
  // make a short quoted SHA-256 fingerprint of a response body
  // let browsers know whether my resource has changed
  void etag(byte[] body) throws Exception {
    String etag = '"' + HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(body), 0, 16) + '"';
  }

  // compute a double SHA-256
  // hash the hash of some bytes
  // calculate a Bitcoin-style block or transaction digest
  void doubleSha(byte[] data) throws Exception {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    byte[] hash = digest.digest(digest.digest(data));
  }

  // hash a directory
  // compute one SHA-256 over the names and contents of a tree
  // has anything in this folder changed since the last build
  void hashTree(Path root) throws Exception {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path file : paths.filter(Files::isRegularFile).sorted().collect(Collectors.toList())) {
        digest.update((root.relativize(file) + "\0" + Files.size(file) + "\0").getBytes(StandardCharsets.UTF_8));
        Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      }
    }
    String hash = HexFormat.of().formatHex(digest.digest());
  }

  // check an API key safely
  // compare two secret strings without a timing leak
  // is String.equals all right for verifying a token
  void compareSecrets(String provided, String expected) {
    boolean matches = MessageDigest.isEqual(provided.getBytes(StandardCharsets.UTF_8), expected.getBytes(StandardCharsets.UTF_8));
  }

  // create a Mac from a key
  // initialize a reusable HMAC for a SecretKey
  // IllegalStateException: MAC not initialized
  void mac(SecretKey key) throws Exception {
    Mac mac = Mac.getInstance(key.getAlgorithm());
    mac.init(key);
  }

  // create an expiring signed link
  // append an expiry time and HMAC to a URL path
  // let people download a file for one hour without logging in
  void signedLink(Mac mac, String path, Duration lifetime) {
    String unsigned = path + "?expires=" + Instant.now().plus(lifetime).getEpochSecond();
    String link = unsigned + "&signature=" + Base64.getUrlEncoder().withoutPadding().encodeToString(mac.doFinal(unsigned.getBytes(StandardCharsets.UTF_8)));
  }

  // sign a JWT with RS256
  // create a token from a JSON payload and an RSA private key
  // a service account login needs an RSA-signed assertion
  void rs256(String payloadJson, PrivateKey key) throws Exception {
    Base64.Encoder encoder = Base64.getUrlEncoder().withoutPadding();
    String content = encoder.encodeToString("{\"alg\":\"RS256\",\"typ\":\"JWT\"}".getBytes(StandardCharsets.UTF_8)) + "." + encoder.encodeToString(payloadJson.getBytes(StandardCharsets.UTF_8));
    Signature signer = Signature.getInstance("SHA256withRSA");
    signer.initSign(key);
    signer.update(content.getBytes(StandardCharsets.US_ASCII));
    String token = content + "." + encoder.encodeToString(signer.sign());
  }

  // verify the signature of an RS256 JWT
  // check a token's signed part against an RSA public key
  // did this ID token really come from my identity provider
  void verifyRs256(String token, PublicKey key) throws Exception {
    int dot = token.lastIndexOf('.');
    Signature verifier = Signature.getInstance("SHA256withRSA");
    verifier.initVerify(key);
    verifier.update(token.substring(0, dot).getBytes(StandardCharsets.US_ASCII));
    boolean signed = verifier.verify(Base64.getUrlDecoder().decode(token.substring(dot + 1)));
  }

  // sign a string and get Base64
  // produce a printable RSA signature for text
  // the partner API wants SHA256withRSA in a header
  void signText(PrivateKey key, String text) throws Exception {
    Signature signer = Signature.getInstance("SHA256withRSA");
    signer.initSign(key);
    signer.update(text.getBytes(StandardCharsets.UTF_8));
    String signature = Base64.getEncoder().encodeToString(signer.sign());
  }

  // generate a secure random hex string
  // encode SecureRandom bytes as hexadecimal
  // do what openssl rand -hex 32 does
  void randomHex(int byteCount) {
    byte[] bytes = new byte[byteCount];
    new SecureRandom().nextBytes(bytes);
    String hex = HexFormat.of().formatHex(bytes);
  }

  // shuffle a list securely
  // randomize order with a SecureRandom
  // players must not be able to predict the deck
  <T> void shuffle(List<T> items) {
    Collections.shuffle(items, new SecureRandom());
  }

  // create a NIST DRBG
  // get a SecureRandom with 256-bit strength
  // compliance requires an SP 800-90A generator
  void drbg() throws Exception {
    SecureRandom random = SecureRandom.getInstance("DRBG", DrbgParameters.instantiation(256, DrbgParameters.Capability.RESEED_ONLY, null));
  }

  // generate a ChaCha20 key
  // create a random 256-bit secret for the ChaCha cipher
  // what key do I use with ChaCha20-Poly1305
  void chachaKey() throws Exception {
    SecretKey key = KeyGenerator.getInstance("ChaCha20").generateKey();
  }

  // load an AES key from hex
  // parse a hexadecimal string into a SecretKey
  // Invalid AES key length: 64 bytes when I use getBytes on the key
  void hexKey(String hex) {
    SecretKey key = new SecretKeySpec(HexFormat.of().parseHex(hex), "AES");
  }

  // get the size of a secret key
  // count the bits of a SecretKey
  // is this AES-128 or AES-256
  void keyBits(SecretKey key) {
    int bits = key.getEncoded().length * Byte.SIZE;
  }

  // get the algorithm of a key
  // read the type name of a java.security Key
  // was I handed an RSA or an EC key
  void keyAlgorithm(Key key) {
    String algorithm = key.getAlgorithm();
  }

  // get the key size of an EC key
  // read the field size of an elliptic curve public key
  // is this certificate P-256 or P-384
  void ecSize(ECPublicKey key) {
    int bits = key.getParams().getCurve().getField().getFieldSize();
  }

  // build an EC public key from x and y
  // make a P-256 PublicKey out of point coordinates
  // convert an elliptic curve JWK into a Java key
  void ecPoint(BigInteger x, BigInteger y) throws Exception {
    AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC");
    parameters.init(new ECGenParameterSpec("secp256r1"));
    PublicKey key = KeyFactory.getInstance("EC").generatePublic(new ECPublicKeySpec(new ECPoint(x, y), parameters.getParameterSpec(ECParameterSpec.class)));
  }

  // get the modulus and exponent of an RSA key
  // read the numbers of an RSAPublicKey
  // I need n and e to publish a JWKS
  void rsaNumbers(RSAPublicKey key) {
    BigInteger modulus = key.getModulus();
    BigInteger exponent = key.getPublicExponent();
  }

  // generate an Ed25519 key pair
  // create EdDSA signing keys
  // make small, fast keys for signing license files
  void edKeys() throws Exception {
    KeyPair pair = KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
  }

  // decapsulate an ML-KEM message
  // recover a post-quantum shared secret with the private key
  // how does the receiver use the Kyber KEM API
  void decapsulate(PrivateKey key, byte[] message) throws Exception {
    SecretKey secret = KEM.getInstance("ML-KEM").newDecapsulator(key).decapsulate(message);
  }

  // save a private key to a file
  // write PKCS#8 bytes readable only by the owner
  // keep my generated key for the next run
  void savePrivate(PrivateKey key, Path path) throws Exception {
    Files.createFile(path, java.nio.file.attribute.PosixFilePermissions.asFileAttribute(java.nio.file.attribute.PosixFilePermissions.fromString("rw-------")));
    Files.write(path, key.getEncoded());
  }

  // load a public key from a DER file
  // read an X.509-encoded RSA key from disk
  // use the public.der that openssl exported
  void loadPublic(Path path) throws Exception {
    PublicKey key = KeyFactory.getInstance("RSA").generatePublic(new X509EncodedKeySpec(Files.readAllBytes(path)));
  }

  // read a secret key from a keystore
  // get a symmetric key entry by alias
  // load my AES key from a PKCS12 file instead of hard-coding it
  void storeSecret(KeyStore store, String alias, char[] password) throws Exception {
    SecretKey key = ((KeyStore.SecretKeyEntry) store.getEntry(alias, new KeyStore.PasswordProtection(password))).getSecretKey();
  }

  // get a key pair from a keystore
  // combine an entry's certificate key and private key
  // my JWT library wants a KeyPair from the .jks
  void storePair(KeyStore store, String alias, char[] password) throws Exception {
    KeyPair pair = new KeyPair(store.getCertificate(alias).getPublicKey(), (PrivateKey) store.getKey(alias, password));
  }

  // find the alias of a certificate
  // look up which KeyStore entry holds a cert
  // is this CA already in my truststore under some name
  void certificateAlias(KeyStore store, Certificate certificate) throws Exception {
    String alias = store.getCertificateAlias(certificate);
  }

  // find expiring certificates in a keystore
  // list the aliases whose certs end before a deadline
  // which entries must be renewed this quarter
  void expiring(KeyStore store, Instant deadline) throws Exception {
    List<String> expiring = new ArrayList<>();
    for (String alias : Collections.list(store.aliases())) {
      Certificate certificate = store.getCertificate(alias);
      if (certificate instanceof X509Certificate && ((X509Certificate) certificate).getNotAfter().toInstant().isBefore(deadline)) expiring.add(alias);
    }
  }

  // load the JDK's cacerts
  // open the default truststore file as a KeyStore
  // start from the standard roots before adding my own CA
  void cacerts() throws Exception {
    KeyStore store = KeyStore.getInstance(Path.of(System.getProperty("java.home"), "lib", "security", "cacerts").toFile(), (char[]) null);
  }

  // convert a keystore to bytes
  // serialize a KeyStore in memory
  // offer a generated .p12 as a download
  void storeBytes(KeyStore store, char[] password) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    store.store(out, password);
    byte[] bytes = out.toByteArray();
  }

  // load a certificate from Base64
  // decode DER text without PEM headers into an X509Certificate
  // use the x5c or SAML metadata value as a cert
  void base64Certificate(String encoded) throws Exception {
    X509Certificate certificate = (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(Base64.getMimeDecoder().decode(encoded)));
  }

  // get a certificate's start date
  // read the notBefore time of an X509Certificate
  // why do I get CertificateNotYetValidException
  void notBefore(X509Certificate certificate) {
    Instant validFrom = certificate.getNotBefore().toInstant();
  }

  // check if a certificate can be used for signing
  // read the digitalSignature key usage bit
  // initVerify fails with Wrong key usage
  void keyUsage(X509Certificate certificate) {
    boolean[] usage = certificate.getKeyUsage();
    boolean signing = usage == null || usage[0];
  }

  // read a certificate extension
  // get the DER value of an X.509 extension by OID
  // access a custom field that our CA puts in its certs
  void extension(X509Certificate certificate, String oid) {
    byte[] der = certificate.getExtensionValue(oid);
  }

  // compare distinguished names
  // test two X.500 names for equality in canonical form
  // the subjects differ only in spacing and case
  void sameDn(String first, String second) {
    boolean same = new X500Principal(first).equals(new X500Principal(second));
  }

  // enable certificate revocation checking
  // turn on OCSP for TLS connections
  // Java still accepts a server cert that was revoked
  void ocsp() {
    System.setProperty("com.sun.net.ssl.checkRevocation", "true");
    Security.setProperty("ocsp.enable", "true");
  }

  // list the disabled TLS algorithms
  // read the jdk.tls.disabledAlgorithms security property
  // why does the handshake say No appropriate protocol
  void disabled() {
    String disabled = Security.getProperty("jdk.tls.disabledAlgorithms");
  }

  // set the cipher suites of a TLS socket
  // restrict an SSLSocket to an approved list
  // the audit allows only certain ciphers
  void setSuites(SSLSocket socket, List<String> suites) {
    socket.setEnabledCipherSuites(suites.toArray(new String[0]));
  }

  // negotiate a protocol with ALPN
  // offer application protocols in the TLS handshake
  // find out whether the server agrees to h2
  void alpn(SSLSocket socket, String[] protocols) throws Exception {
    SSLParameters parameters = socket.getSSLParameters();
    parameters.setApplicationProtocols(protocols);
    socket.setSSLParameters(parameters);
    socket.startHandshake();
    String chosen = socket.getApplicationProtocol();
  }

  // create a client SSLEngine
  // set up TLS for a non-blocking channel with host checking
  // SSLSocket cannot be used with my NIO selector
  void engine(SSLContext context, String host, int port) {
    SSLEngine engine = context.createSSLEngine(host, port);
    engine.setUseClientMode(true);
    SSLParameters parameters = engine.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    engine.setSSLParameters(parameters);
  }

  // start an HTTPS server
  // run the JDK's HttpsServer with an SSLContext
  // serve my embedded endpoint over TLS
  void httpsServer(SSLContext context, InetSocketAddress address) throws Exception {
    com.sun.net.httpserver.HttpsServer server = com.sun.net.httpserver.HttpsServer.create(address, 0);
    server.setHttpsConfigurator(new com.sun.net.httpserver.HttpsConfigurator(context));
    server.start();
  }
}
