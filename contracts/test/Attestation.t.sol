// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC721Errors} from "@openzeppelin/contracts/interfaces/draft-IERC6093.sol";
import {Attestation} from "../src/Attestation.sol";
import {Points} from "../src/Points.sol";
import {bound, deploy, vm} from "./Vm.sol";

contract AttestationTest {
    uint256 private constant OPERATOR_KEY = 0xa11ce;
    uint256 private constant DEADLINE = 1_800_000_000;
    uint8 private constant BUILDER = 0;
    uint8 private constant BACKER = 1;
    address private constant ADA = address(0xb001);
    address private constant BO = address(0xb002);

    Points private points;
    Attestation private attestation;

    function setUp() public {
        vm.warp(DEADLINE);
        points = Points(deploy("Points", abi.encode(vm.addr(OPERATOR_KEY), address(this))));
        attestation = _deploy();
    }

    function test_AReplacedOperatorsSignatureIsWorthless() public {
        points.nameOperator(BO);
        vm.assertEq(attestation.operator(), BO);
        try this.claimForAda() {
            revert("The signature was accepted");
        } catch (bytes memory reason) {
            vm.assertTrue(bytes4(reason) == Attestation.InvalidSignature.selector);
        }
        points.nameOperator(vm.addr(OPERATOR_KEY));
        vm.assertEq(this.claimForAda(), 1);
    }

    function claimForAda() external returns (uint256) {
        return _claim(ADA, BUILDER, "ada");
    }

    function test_ARelayedClaimGoesToTheWalletSignedFor() public {
        vm.expectEmit(address(attestation));
        emit Attestation.Locked(1);
        vm.expectEmit(address(attestation));
        emit Attestation.Attested(ADA, BACKER, "ada", 1);
        vm.prank(BO);
        uint256 tokenId = _claim(ADA, BACKER, "ada");

        vm.assertEq(attestation.ownerOf(tokenId), ADA);
        vm.assertEq(attestation.tokenOf(ADA, BACKER), tokenId);
        vm.assertEq(attestation.tokenOf(ADA, BUILDER), 0);
        vm.assertEq(attestation.balanceOf(BO), 0);
    }

    function test_AWalletMayHoldBothKinds() public {
        uint256 builder = _claim(ADA, BUILDER, "ada");
        uint256 backer = _claim(ADA, BACKER, "ada");
        vm.assertEq(attestation.kindOf(builder), BUILDER);
        vm.assertEq(attestation.kindOf(backer), BACKER);
        vm.assertEq(
            attestation.tokenURI(builder),
            "data:application/json;base64,eyJuYW1lIjoiQnVpbGRlciBBdHRlc3RhdGlvbiJ9"
        );
        vm.assertEq(
            attestation.tokenURI(backer),
            "data:application/json;base64,eyJuYW1lIjoiQmFja2VyIEF0dGVzdGF0aW9uIn0="
        );
    }

    function test_AWalletAndASubjectEachCountOncePerKind() public {
        _claim(ADA, BUILDER, "ada");
        _expectRefusal(Attestation.AlreadyAttested.selector, ADA, BUILDER, "bo", OPERATOR_KEY);
        _expectRefusal(Attestation.AlreadyAttested.selector, BO, BUILDER, "ada", OPERATOR_KEY);
    }

    function test_AClaimExpiresAfterItsDeadline() public {
        vm.warp(DEADLINE + 1);
        _expectRefusal(Attestation.ClaimExpired.selector, ADA, BUILDER, "ada", OPERATOR_KEY);
    }

    function test_AnUnknownKindIsRefusedEvenIfSigned() public {
        _expectRefusal(Attestation.UnknownKind.selector, ADA, 2, "ada", OPERATOR_KEY);
    }

    function testFuzz_NoOtherKeyCanSign(uint256 key) public {
        key = bound(key, OPERATOR_KEY + 1, type(uint248).max);
        _expectRefusal(Attestation.InvalidSignature.selector, ADA, BUILDER, "ada", key);
    }

    function testFuzz_ArbitraryBytesAreNoSignature(bytes calldata signature) public {
        vm.expectRevert(Attestation.InvalidSignature.selector);
        attestation.claim(ADA, BUILDER, "ada", DEADLINE, signature);
    }

    function test_TheSignatureCoversEveryParameter() public {
        bytes memory signature = _sign(OPERATOR_KEY, ADA, BACKER, "ada");
        vm.expectRevert(Attestation.InvalidSignature.selector);
        attestation.claim(BO, BACKER, "ada", DEADLINE, signature);
        vm.expectRevert(Attestation.InvalidSignature.selector);
        attestation.claim(ADA, BUILDER, "ada", DEADLINE, signature);
        vm.expectRevert(Attestation.InvalidSignature.selector);
        attestation.claim(ADA, BACKER, "bo", DEADLINE, signature);
        vm.expectRevert(Attestation.InvalidSignature.selector);
        attestation.claim(ADA, BACKER, "ada", DEADLINE + 1, signature);
    }

    function test_ASignatureIsGoodForOneContractOnOneChain() public {
        bytes memory signature = _sign(OPERATOR_KEY, ADA, BACKER, "ada");
        Attestation other = _deploy();
        vm.expectRevert(Attestation.InvalidSignature.selector);
        other.claim(ADA, BACKER, "ada", DEADLINE, signature);

        vm.chainId(97);
        vm.expectRevert(Attestation.InvalidSignature.selector);
        attestation.claim(ADA, BACKER, "ada", DEADLINE, signature);
    }

    function test_TheHolderCannotTransferOrApprove() public {
        uint256 tokenId = _claim(ADA, BUILDER, "ada");
        vm.startPrank(ADA);
        vm.expectRevert(Attestation.Soulbound.selector);
        attestation.transferFrom(ADA, BO, tokenId);
        vm.expectRevert(Attestation.Soulbound.selector);
        attestation.safeTransferFrom(ADA, BO, tokenId);
        vm.expectRevert(Attestation.Soulbound.selector);
        attestation.approve(BO, tokenId);
        vm.expectRevert(Attestation.Soulbound.selector);
        attestation.setApprovalForAll(BO, true);
    }

    function test_WalletsCanTellThatItIsLocked() public {
        vm.assertTrue(attestation.supportsInterface(Attestation.locked.selector));
        vm.assertTrue(attestation.supportsInterface(0x80ac58cd));
        vm.assertTrue(attestation.locked(_claim(ADA, BUILDER, "ada")));
        vm.expectRevert(abi.encodeWithSelector(IERC721Errors.ERC721NonexistentToken.selector, 2));
        attestation.locked(2);
    }

    function _deploy() private returns (Attestation) {
        return Attestation(deploy("Attestation", abi.encode(points)));
    }

    function _claim(address to, uint8 kind, bytes32 subject) private returns (uint256) {
        return
            attestation.claim(to, kind, subject, DEADLINE, _sign(OPERATOR_KEY, to, kind, subject));
    }

    function _expectRefusal(bytes4 reason, address to, uint8 kind, bytes32 subject, uint256 key)
        private
    {
        bytes memory signature = _sign(key, to, kind, subject);
        vm.expectRevert(reason);
        attestation.claim(to, kind, subject, DEADLINE, signature);
    }

    /// @dev EIP-712 spelled out, so that the contract is not checked against its own hashing.
    function _sign(uint256 key, address to, uint8 kind, bytes32 subject)
        private
        view
        returns (bytes memory)
    {
        bytes32 domain = keccak256(
            abi.encode(
                keccak256(
                    "EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"
                ),
                keccak256("Buildstake Attestation"),
                keccak256("1"),
                block.chainid,
                attestation
            )
        );
        bytes32 claimType =
            keccak256("Claim(address to,uint8 kind,bytes32 subject,uint256 deadline)");
        bytes32 claim = keccak256(abi.encode(claimType, to, kind, subject, DEADLINE));
        (uint8 v, bytes32 r, bytes32 s) =
            vm.sign(key, keccak256(bytes.concat("\x19\x01", domain, claim)));
        return abi.encodePacked(r, s, v);
    }
}
