// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {Base64} from "@openzeppelin/contracts/utils/Base64.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {Operated} from "./Operated.sol";

/// @notice Soulbound (ERC-5192) proof that the operator accepted a wallet as a builder or a backer.
contract Attestation is ERC721, EIP712, Operated {
    uint8 public constant BUILDER = 0;
    uint8 public constant BACKER = 1;

    bytes4 private constant ERC5192_INTERFACE = 0xb45a3c0e;
    bytes32 private constant CLAIM_TYPEHASH =
        keccak256("Claim(address to,uint8 kind,bytes32 subject,uint256 deadline)");

    Operated private immutable _points;

    uint256 public totalSupply;
    /// @notice A wallet's token of one kind, or 0 if it has none.
    mapping(address holder => mapping(uint8 kind => uint256 tokenId)) public tokenOf;
    mapping(bytes32 subject => mapping(uint8 kind => bool)) public attested;
    mapping(uint256 tokenId => uint8 kind) private _kinds;

    event Attested(address indexed to, uint8 indexed kind, bytes32 subject, uint256 tokenId);
    event Locked(uint256 tokenId);

    error AlreadyAttested();
    error ClaimExpired();
    error InvalidSignature();
    error Soulbound();
    error UnknownKind();

    constructor(Operated points)
        ERC721("Buildstake Attestation", "BSA")
        EIP712("Buildstake Attestation", "1")
    {
        if (address(points) == address(0)) revert ZeroAddress();
        _points = points;
    }

    function operator() public view override returns (address) {
        return _points.operator();
    }

    /// @notice Anyone may relay a claim: the token always goes to the wallet that was signed for.
    /// @param subject Who is attested, such as the hash of a GitHub id. It counts once per kind, so
    /// that one person cannot collect signatures for several wallets and use them all.
    function claim(
        address to,
        uint8 kind,
        bytes32 subject,
        uint256 deadline,
        bytes calldata signature
    ) external returns (uint256 tokenId) {
        if (kind > BACKER) revert UnknownKind();
        if (block.timestamp > deadline) revert ClaimExpired();
        if (tokenOf[to][kind] != 0 || attested[subject][kind]) revert AlreadyAttested();
        _checkSigned(keccak256(abi.encode(CLAIM_TYPEHASH, to, kind, subject, deadline)), signature);

        tokenId = ++totalSupply;
        tokenOf[to][kind] = tokenId;
        attested[subject][kind] = true;
        _kinds[tokenId] = kind;
        _mint(to, tokenId);
        emit Locked(tokenId);
        emit Attested(to, kind, subject, tokenId);
    }

    function kindOf(uint256 tokenId) public view returns (uint8) {
        _requireOwned(tokenId);
        return _kinds[tokenId];
    }

    function locked(uint256 tokenId) external view returns (bool) {
        _requireOwned(tokenId);
        return true;
    }

    function tokenURI(uint256 tokenId) public view override returns (string memory) {
        string memory json = kindOf(tokenId) == BUILDER
            ? '{"name":"Builder Attestation"}'
            : '{"name":"Backer Attestation"}';
        return string.concat("data:application/json;base64,", Base64.encode(bytes(json)));
    }

    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == ERC5192_INTERFACE || super.supportsInterface(interfaceId);
    }

    function approve(address, uint256) public pure override {
        revert Soulbound();
    }

    function setApprovalForAll(address, bool) public pure override {
        revert Soulbound();
    }

    function _update(address to, uint256 tokenId, address auth)
        internal
        override
        returns (address)
    {
        if (_ownerOf(tokenId) != address(0)) revert Soulbound();
        return super._update(to, tokenId, auth);
    }

    function _checkSigned(bytes32 claimHash, bytes calldata signature) private view {
        // A malformed signature recovers to the zero address, which is never the operator.
        (address signer,,) = ECDSA.tryRecoverCalldata(_hashTypedDataV4(claimHash), signature);
        if (signer != operator()) revert InvalidSignature();
    }
}
